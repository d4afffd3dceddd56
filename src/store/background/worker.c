#include "store/background/worker.h"

#include <stdlib.h>

#include "base/platform/thread.h"

struct Worker {
    Thread *thread;
    Job *queue;
    int unfinished; /* those in the queue, and the one that is running */
    bool is_stopping, has_failed;
    Error failure;
};

void worker_fail(Worker *worker, const char *failure, const char *cause) {
    thread_lock(worker->thread);
    if (!worker->has_failed) {
        worker->has_failed = true;
        error_set(&worker->failure, "%s: %s", failure, cause);
    }
    thread_unlock(worker->thread);
}

bool worker_take_failure(Worker *worker, Error *error) {
    thread_lock(worker->thread);
    const bool has_failed = worker->has_failed;
    if (has_failed && error != NULL) {
        *error = worker->failure;
    }
    worker->has_failed = false;
    thread_unlock(worker->thread);
    return has_failed;
}

/* Null when it is time to stop. */
static Job *await_job(Worker *worker) {
    thread_lock(worker->thread);
    while (worker->queue == NULL && !worker->is_stopping) {
        thread_wait(worker->thread);
    }
    Job *job = worker->queue;
    worker->queue = job != NULL ? job->next : NULL;
    thread_unlock(worker->thread);
    return job;
}

static void *work(void *argument) {
    Worker *worker = argument;
    for (Job *job = await_job(worker); job != NULL; job = await_job(worker)) {
        const char *failure = job->failure;
        Error cause;
        if (!job->run(job, &cause)) {
            worker_fail(worker, failure, cause.message);
        }
        thread_lock(worker->thread);
        worker->unfinished--;
        thread_wake(worker->thread);
        thread_unlock(worker->thread);
    }
    return NULL;
}

Worker *worker_start(Error *error) {
    Worker *worker = malloc(sizeof *worker);
    if (worker == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *worker = (Worker){0};
    if (!thread_start(&worker->thread, work, worker, error)) {
        free(worker);
        return NULL;
    }
    return worker;
}

void worker_stop(Worker *worker) {
    thread_lock(worker->thread);
    worker->is_stopping = true;
    thread_wake(worker->thread);
    thread_unlock(worker->thread);
    thread_join(worker->thread);
    free(worker);
}

void worker_add(Worker *worker, Job *job) {
    thread_lock(worker->thread);
    Job **end = &worker->queue;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    job->next = NULL;
    *end = job;
    worker->unfinished++;
    thread_wake(worker->thread);
    thread_unlock(worker->thread);
}

void worker_wait(Worker *worker) {
    thread_lock(worker->thread);
    while (worker->unfinished > 0) {
        thread_wait(worker->thread);
    }
    thread_unlock(worker->thread);
}
