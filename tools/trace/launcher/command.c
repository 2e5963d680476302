#include "launcher/command.h"

#include "launcher/text.h"
#include "launcher/witness.h"

#include <errno.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 126, NOT_FOUND = 127, KILLED_BY = 128 }; /* as in the shell */

static volatile sig_atomic_t command_pid;

static void raise_by_default(int number) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

static bool is_fault(int number) {
    return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
           number == SIGTRAP || number == SIGSYS;
}

static bool take_pending(int number) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    return sigtimedwait(&only, NULL, &(struct timespec){0}) == number;
}

/* Two standard signals that are sent quickly may reach us as two and the witness as one. Then the
 * second must not pass for one that was sent to us alone, so it is dropped with the first. */
static bool was_sent_to_group(int number) {
    if (!witness_got(number)) {
        return false;
    }
    while (number < SIGRTMIN && take_pending(number)) {
        witness_got(number);
    }
    return true;
}

/* Whether to pass a signal on. The kernel's own, such as SIGCHLD and SIGPIPE, are not meant for the
 * command, but for a hang-up, which the terminal may send to the session's leader alone. */
static bool is_for_command(int number, const siginfo_t *info) {
    bool is_from_kernel = info->si_code > 0;
    if (is_from_kernel && number == SIGCHLD) {
        return false;
    }
    bool has_it = was_sent_to_group(number) && getpgid(command_pid) == getpgrp();
    if (is_from_kernel) {
        return !has_it && number == SIGHUP;
    }
    return !has_it && info->si_pid != command_pid && info->si_pid != getpid();
}

static void pass_on(int number, siginfo_t *info, void *context) {
    (void)context;
    int saved_errno = errno;
    if (is_fault(number) && info->si_code > 0) {
        raise_by_default(number);
    } else if (command_pid > 0 && is_for_command(number, info)) {
        kill(command_pid, number);
    }
    if (number == SIGTSTP) {
        struct sigaction ours;
        sigaction(number, NULL, &ours);
        raise_by_default(number);
        sigaction(number, &ours, NULL);
    }
    errno = saved_errno;
}

static void pass_on_signals(void) {
    struct sigaction action = {.sa_sigaction = pass_on, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigfillset(&action.sa_mask); /* the witness takes one question at a time */
    for (int number = 1; number < NSIG; number++) {
        /* These two keep their default action, so that a background job which uses the terminal
         * stops as a whole. */
        if (number != SIGTTIN && number != SIGTTOU) {
            sigaction(number, &action, NULL);
        }
    }
}

static _Noreturn void become_command(char **words, pid_t parent) {
    /* SIGKILL is the one fatal signal that cannot be passed on by hand. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) {
        raise(SIGKILL);
    }
    execvp(words[0], words);
    int reason = errno;
    say("cannot run %s: %s", words[0], strerror(reason));
    _exit(reason == ENOENT ? NOT_FOUND : CANNOT_RUN);
}

bool command_start(char **words, sigset_t *wait_mask) {
    sigset_t blocked;
    sigset_t inherited_mask;
    struct sigaction inherited_action;
    sigfillset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, &inherited_mask);
    /* If SIGCHLD were ignored, the command's status would be lost. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited_action);
    pid_t parent = getpid();
    command_pid = fork();
    if (command_pid == 0) {
        sigaction(SIGCHLD, &inherited_action, NULL);
        sigprocmask(SIG_SETMASK, &inherited_mask, NULL);
        become_command(words, parent);
    }
    if (command_pid < 0) {
        say("cannot run %s: %s", words[0], strerror(errno));
        return false;
    }
    witness_start(words[0]);
    pass_on_signals();
    sigemptyset(wait_mask);
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    return true;
}

bool command_has_ended(int *status) {
    if (waitpid(command_pid, status, WNOHANG) <= 0) {
        return false;
    }
    command_pid = 0;
    witness_stop();
    return true;
}

int command_imitate_end(int status) {
    if (WIFEXITED(status)) {
        return WEXITSTATUS(status);
    }
    /* Do not dump core: the file would overwrite the command's. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    prctl(PR_SET_DUMPABLE, 0);
    raise_by_default(WTERMSIG(status));
    return KILLED_BY + WTERMSIG(status);
}
