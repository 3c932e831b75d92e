#pragma once

// Windows has no fork, so the tests that need this are left out there.
#ifdef __unix__

#include <QtGlobal>

#include <csignal>
#include <functional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace flagday::storage::samples {

/// A second process that runs `body`. SQLite forbids carrying an open database across a fork, so
/// no store may be open when one is made.
class Child {
public:
    explicit Child(const std::function<bool()>& body) : id_(fork()) {
        if (id_ == 0) {
            alarm(longestLife);
            _exit(body() ? 0 : 1);
        }
        if (id_ < 0) {
            qFatal("Cannot start a process");
        }
    }
    ~Child() { kill(); }
    Q_DISABLE_COPY_MOVE(Child)

    /// Waits for it to end.
    bool succeeded() {
        int status = -1;
        waitpid(std::exchange(id_, 0), &status, 0);
        return status == 0;
    }

    void kill() {
        if (id_ > 0) {
            ::kill(id_, SIGKILL);
            succeeded();
        }
    }

private:
    /// In seconds. It ends a child whose test has crashed.
    static constexpr unsigned longestLife = 60;

    pid_t id_;
};

/// As on a full disk, until it is called again with false.
inline void forbidWriting(bool forbidden = true) {
    const rlimit bytes{forbidden ? 0 : RLIM_INFINITY, RLIM_INFINITY};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &bytes);
}

} // namespace flagday::storage::samples

#endif
