#include "store/background/worker.h"

#include <pthread.h>
#include <stdlib.h>

struct Worker {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Job *queue;
    int unfinished; /* those in the queue, and the one that is running */
    bool is_stopping, has_failed;
    Error failure;
};

void worker_fail(Worker *worker, const char *failure, const char *cause) {
    pthread_mutex_lock(&worker->mutex);
    if (!worker->has_failed) {
        worker->has_failed = true;
        error_set(&worker->failure, "%s: %s", failure, cause);
    }
    pthread_mutex_unlock(&worker->mutex);
}

bool worker_take_failure(Worker *worker, Error *error) {
    pthread_mutex_lock(&worker->mutex);
    const bool has_failed = worker->has_failed;
    if (has_failed && error != NULL) {
        *error = worker->failure;
    }
    worker->has_failed = false;
    pthread_mutex_unlock(&worker->mutex);
    return has_failed;
}

/* Null when it is time to stop. */
static Job *await_job(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    while (worker->queue == NULL && !worker->is_stopping) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    Job *job = worker->queue;
    worker->queue = job != NULL ? job->next : NULL;
    pthread_mutex_unlock(&worker->mutex);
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
        pthread_mutex_lock(&worker->mutex);
        worker->unfinished--;
        pthread_cond_broadcast(&worker->changed);
        pthread_mutex_unlock(&worker->mutex);
    }
    return NULL;
}

Worker *worker_start(Error *error) {
    Worker *worker = malloc(sizeof *worker);
    if (worker == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *worker = (Worker){.mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
        free(worker);
        error_set(error, "cannot start a thread");
        return NULL;
    }
    return worker;
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    worker->is_stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

void worker_add(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->mutex);
    Job **end = &worker->queue;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    job->next = NULL;
    *end = job;
    worker->unfinished++;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    while (worker->unfinished > 0) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    pthread_mutex_unlock(&worker->mutex);
}
