/* A thread that does jobs one after another, and remembers the first that fails. */
#pragma once

#include "base/error.h"

typedef struct Worker Worker;

/* The first member of a struct that holds what the job needs. `run` frees it. */
typedef struct Job Job;
struct Job {
    bool (*run)(Job *job, Error *error);
    const char *failure; /* "The game was not saved" */
    Job *next;
};

Worker *worker_start(Error *error);

/* Finishes the jobs in hand first. */
void worker_stop(Worker *worker);

void worker_add(Worker *worker, Job *job);
void worker_wait(Worker *worker);

/* For what goes wrong before a job can be made. */
void worker_fail(Worker *worker, const char *failure, const char *cause);

bool worker_take_failure(Worker *worker, Error *error);
