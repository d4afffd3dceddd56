/* A second thread, with the one lock that guards what it shares with its starter. */
#pragma once

#include "base/error.h"

typedef struct Thread Thread;

/* Sets `*thread` before `run` begins, so that `run` may read it. */
bool thread_start(Thread **thread, void *(*run)(void *), void *argument, Error *error);

/* Waits for `run` to return, and frees the thread. */
void thread_join(Thread *thread);

void thread_lock(Thread *thread);
void thread_unlock(Thread *thread);

/* With the lock held. A wait lets go of it until the other side wakes it, or for no reason. */
void thread_wait(Thread *thread);
void thread_wake(Thread *thread);
