#include "base/platform/thread.h"

#include <pthread.h>
#include <stdlib.h>

struct Thread {
    pthread_t id;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

bool thread_start(Thread **thread, void *(*run)(void *), void *argument, Error *error) {
    *thread = malloc(sizeof(Thread));
    if (*thread == NULL) {
        return error_set(error, "out of memory");
    }
    **thread = (Thread){.mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&(*thread)->id, NULL, run, argument) != 0) {
        free(*thread);
        *thread = NULL;
        return error_set(error, "cannot start a thread");
    }
    return true;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->mutex);
    free(thread);
}

void thread_lock(Thread *thread) {
    pthread_mutex_lock(&thread->mutex);
}

void thread_unlock(Thread *thread) {
    pthread_mutex_unlock(&thread->mutex);
}

void thread_wait(Thread *thread) {
    pthread_cond_wait(&thread->changed, &thread->mutex);
}

void thread_wake(Thread *thread) {
    pthread_cond_broadcast(&thread->changed);
}
