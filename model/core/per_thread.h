// Caches that need no lock.
#pragma once

#include <pthread.h>

namespace muster {

/// This thread's one object of type T. Use it in place of `thread_local`, whose memory MinGW frees before it
/// runs the destructor.
template <class T>
T& per_thread() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* object) { delete static_cast<T*>(object); });
        return made;
    }();
    void* object = pthread_getspecific(key);
    if (object == nullptr) {
        object = new T();
        pthread_setspecific(key, object);
    }
    return *static_cast<T*>(object);
}

}  // namespace muster
