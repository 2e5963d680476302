#include "launcher/witness.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A group's members are signalled one by one, so the witness waits a moment for its turn. */
enum { GRACE_NS = 20 * 1000 * 1000, ANSWER_MS = 2000 };

static int connection = -1;
static pid_t witness;

/* `pkill cudesc-trace` must not find the witness as well, or that would look like a group's signal.
 * It keeps the command's words, so that whatever finds the command by those finds both. */
static void drop_tracers_name(const char *command) {
    prctl(PR_SET_NAME, "signal witness");
    memset(program_invocation_name, ' ', command - program_invocation_name);
}

static _Noreturn void answer_questions(int asker) {
    for (int number; read(asker, &number, sizeof number) == sizeof number;) {
        sigset_t only;
        sigemptyset(&only);
        sigaddset(&only, number);
        const struct timespec grace = {.tv_nsec = GRACE_NS};
        bool got = TEMP_FAILURE_RETRY(sigtimedwait(&only, NULL, &grace)) == number;
        send(asker, &got, sizeof got, MSG_NOSIGNAL);
    }
    _exit(0);
}

void witness_start(const char *command) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return;
    }
    witness = fork();
    if (witness == 0) {
        close(ends[0]);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        drop_tracers_name(command);
        answer_questions(ends[1]);
    }
    close(ends[1]);
    connection = ends[0];
}

bool witness_got(int number) {
    bool got = false;
    if (send(connection, &number, sizeof number, MSG_NOSIGNAL) <= 0 ||
        poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, ANSWER_MS) <= 0 ||
        recv(connection, &got, sizeof got, 0) <= 0) {
        /* A late answer would be taken for that of the next question. */
        shutdown(connection, SHUT_RDWR);
    }
    return got;
}

void witness_stop(void) {
    if (witness > 0) {
        kill(witness, SIGKILL);
        waitpid(witness, NULL, 0);
    }
}
