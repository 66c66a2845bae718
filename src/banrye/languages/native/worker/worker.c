/* Linked into every C and C++ solution. It runs before the solution's own initialisers, and there either forks
   once for each case or lets the one case go ahead, in a binary without the worker if there is one. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A solution's global named `open` or `signal` takes the library's place at link time, so no such name is linked. */
#ifdef _WIN32
#define LIBC(name) name
#define open _open
#define write _write
#else
#include <dlfcn.h>
#define LIBC(name) ({ static __typeof__(&name) found; found ? found : (found = dlsym(RTLD_NEXT, #name)); })
#endif

static int report = -1;

static void say(const char *text) {
    if (LIBC(write)(report, text, LIBC(strlen)(text)) < 0) _exit(70);
}

void banrye_note(const char *kind, const char *text) {
    say(kind), say("\t"), say(text), say("\n");
}

/* Replaces the C library's: the case is on the standard streams already, whatever file the solution names. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    int standard = stream == stdin || stream == stdout || stream == stderr;
    if (path && !standard) return LIBC(fclose)(stream), LIBC(fopen)(path, mode);
    if (path && stream != stderr && LIBC(strncmp)(path, "/dev/", 5)) banrye_note("file", path);
    return stream;
}

static void out_of_time(void) {
    banrye_note("timeout", "");
    _exit(1);
}

#ifdef _WIN32
#include <windows.h>

FILE *(*__imp_freopen)(const char *, const char *, FILE *) = freopen;
static double deadline;

static double cpu_used(void) {
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return ((double)kernel.dwLowDateTime + user.dwLowDateTime) / 1e7;
}

static DWORD WINAPI patrol(void *unused) {
    while (cpu_used() < deadline) Sleep(10);
    out_of_time();
    return 0;
}

__attribute__((constructor(101))) static void start(void) {
    const char *cpu = LIBC(getenv)("BANRYE_CPU");
    if (!cpu) return;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* a crash must not wait on a dialog */
    report = LIBC(open)("../report", O_WRONLY | O_APPEND | O_BINARY);
    banrye_note("started", "0");
    deadline = cpu_used() + LIBC(atof)(cpu) + 0.02; /* the clock moves in steps of 16 ms */
    CreateThread(NULL, 0, patrol, NULL, 0, NULL);
}

#else
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#define STACK_BYTES (64 << 20)

#ifdef BANRYE_SANITIZED
void __sanitizer_print_stack_trace(void);

/* Prints the stack some dozens of times, from which the loop that never ends can be told. */
static void on_alarm(int number) {
    static int samples;
    struct itimerval soon = {{0, 0}, {0, 1000}};
    if (++samples > 40) out_of_time();
    if (LIBC(write)(2, "\nbanrye sample\n", 15) > 0) __sanitizer_print_stack_trace();
    LIBC(setitimer)(ITIMER_PROF, &soon, NULL);
}
#else
static void on_alarm(int number) { out_of_time(); }
#endif

static void limit_cpu(double seconds) {
    struct itimerval timer = {{0, 0}, {(long)seconds, 1 + (long)((seconds - (long)seconds) * 999000)}};
    LIBC(signal)(SIGPROF, on_alarm);
    LIBC(setitimer)(ITIMER_PROF, &timer, NULL);
}

static double seconds(struct timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

/* Returns only in a child, which goes on to be the solution. It avoids stdio, whose buffers children would share. */
static void serve(void) {
    int requests = LIBC(dup)(0), replies = LIBC(dup)(1);
    char line[64];
    ssize_t length;
    LIBC(dup2)(LIBC(open)("../stdin", O_RDONLY), 0);
    LIBC(dup2)(LIBC(open)("../stdout", O_WRONLY), 1);
    while ((length = LIBC(read)(requests, line, sizeof line - 1)) > 0) {
        line[length] = 0;
        double cpu = LIBC(atof)(line);
        LIBC(lseek)(0, 0, SEEK_SET);
        LIBC(lseek)(1, 0, SEEK_SET);
        pid_t child = LIBC(fork)();
        if (child == 0) {
            LIBC(close)(requests);
            LIBC(close)(replies);
            limit_cpu(cpu);
            return;
        }
        int status;
        struct rusage used;
        if (child < 0 || LIBC(wait4)(child, &status, 0, &used) < 0) _exit(70);
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        double spent = seconds(used.ru_utime) + seconds(used.ru_stime);
        length = LIBC(snprintf)(line, sizeof line, "done %d %f 1\n", code, spent);
        if (LIBC(write)(replies, line, length) < 0) break;
    }
    _exit(0);
}

__attribute__((constructor(101))) static void start(void) {
    const char *cpu = LIBC(getenv)("BANRYE_CPU"), *plain = LIBC(getenv)("BANRYE_PLAIN");
    struct rlimit stack, no_core = {0, 0};
    if (!cpu) return;
    LIBC(setrlimit)(RLIMIT_CORE, &no_core);
    LIBC(getrlimit)(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    LIBC(setrlimit)(RLIMIT_STACK, &stack); /* enough on Linux; elsewhere the linker sets it */
    report = LIBC(open)("../report", O_WRONLY | O_APPEND | O_CLOEXEC);
    banrye_note("started", "0");
    if (LIBC(strcmp)(cpu, "warm") == 0) return serve();
    limit_cpu(LIBC(atof)(cpu));
    /* The limits outlive the exec, and the timer's signal then ends the process. */
    if (plain && *plain) LIBC(execl)(plain, plain, (char *)NULL);
}
#endif
