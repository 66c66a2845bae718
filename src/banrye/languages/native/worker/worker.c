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

const char *banrye_request = ""; /* the run's argument, for probe.c */

void banrye_say(int file, const char *text) {
    if (LIBC(write)(file, text, LIBC(strlen)(text)) < 0) _exit(70);
}

static void say(const char *text) { banrye_say(report, text); }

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

#define LAST_SAMPLES 40
#define MOST_FRAMES 64

/* Addresses, innermost first: of the sample in hand or, for a timeout, of all that were taken past the limit. */
static char places[LAST_SAMPLES * (MOST_FRAMES * 20 + 1) + 1];
static int written, frames;

static int add_place(unsigned long long address) {
    written += LIBC(sprintf)(places + written, "0x%llx,", address);
    return ++frames < MOST_FRAMES;
}

static void out_of_time(void) {
    banrye_note("timeout", places);
    _exit(1);
}

#ifdef BANRYE_SAMPLED
static void walk_stack(void);

/* Past the limit it takes some dozens more, from which the loop that never ends can be told. */
static void sample(int is_late) {
    static int late_ones;
    frames = 0;
    walk_stack();
    written += LIBC(sprintf)(places + written, is_late ? " " : "\t1");
    if (!is_late) banrye_note("sample", places), written = 0;
    else if (++late_ones == LAST_SAMPLES) out_of_time();
}
#else
static void sample(int is_late) { out_of_time(); }
#endif

static int sampling;
static double deadline;

static void read_sampling(void) {
    const char *asked = LIBC(getenv)("BANRYE_SAMPLING");
    sampling = asked && *asked;
}

#ifdef _WIN32
#include <windows.h>

FILE *(*__imp_freopen)(const char *, const char *, FILE *) = freopen;
static HANDLE solution;

static double cpu_used(void) {
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return ((double)kernel.dwLowDateTime + user.dwLowDateTime) / 1e7;
}

#ifdef BANRYE_SAMPLED
/* Addresses count from the start of the code. Only a 64-bit program has the tables to find its callers by. */
static void walk_stack(void) {
    CONTEXT now = {.ContextFlags = CONTEXT_FULL};
    ULONG_PTR code = (ULONG_PTR)GetModuleHandle(NULL) + 0x1000, found[MOST_FRAMES];
    int count = 0;
    SuspendThread(solution);
    if (GetThreadContext(solution, &now)) {
#if defined __x86_64__
        for (; now.Rip && count < MOST_FRAMES; count++) {
            DWORD64 base, frame;
            void *handler;
            PRUNTIME_FUNCTION entry = RtlLookupFunctionEntry(now.Rip, &base, NULL);
            found[count] = now.Rip - (count > 0);
            if (entry) RtlVirtualUnwind(0, base, now.Rip, entry, &now, &handler, &frame, NULL);
            else now.Rip = count ? 0 : *(DWORD64 *)now.Rsp, now.Rsp += 8;
        }
#elif defined __i386__
        found[count++] = now.Eip;
#endif
    }
    ResumeThread(solution); /* first, since it may hold a lock that sprintf needs */
    for (int each = 0; each < count; each++) add_place(found[each] - code);
}
#endif

static DWORD WINAPI patrol(void *unused) {
    for (;; Sleep(sampling ? 1 : 10)) {
        int is_late = cpu_used() >= deadline;
        if (is_late || sampling) sample(is_late);
    }
}

__attribute__((constructor(101))) static void start(void) {
    const char *cpu = LIBC(getenv)("BANRYE_CPU");
    if (!cpu) return;
    if (__argc > 1) banrye_request = __argv[1];
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* a crash must not wait on a dialog */
    report = LIBC(open)("../report", O_WRONLY | O_APPEND | O_BINARY);
    banrye_note("started", "0");
    deadline = cpu_used() + LIBC(atof)(cpu) + 0.02; /* the clock moves in steps of 16 ms */
    solution = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    read_sampling();
    CreateThread(NULL, 0, patrol, NULL, 0, NULL);
}

#else
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>

#define TICK 0.002

#ifdef BANRYE_SAMPLED
#include <unwind.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define SLIDE _dyld_get_image_vmaddr_slide(0)
#else
#define SLIDE 0
#endif

static _Unwind_Reason_Code on_frame(struct _Unwind_Context *frame, void *unused) {
    int interrupted = 0; /* every other address is that of the instruction after a call */
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    return address && add_place(address - !interrupted - SLIDE) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void walk_stack(void) { _Unwind_Backtrace(on_frame, NULL); }
#endif

static void ring_in(double seconds) {
    struct itimerval timer = {{0, 0}, {(long)seconds, 1 + (long)((seconds - (long)seconds) * 999000)}};
    LIBC(setitimer)(ITIMER_PROF, &timer, NULL);
}

static double cpu_used(void) { return (double)LIBC(clock)() / CLOCKS_PER_SEC; }

static void on_alarm(int number) {
    sample(!sampling || cpu_used() >= deadline);
    ring_in(TICK);
}

static void limit_cpu(double seconds) {
#ifdef BANRYE_SAMPLED
    read_sampling();
    deadline = cpu_used() + seconds;
    walk_stack(), places[written = 0] = 0; /* the first walk allocates, which a signal's handler must not */
#endif
    LIBC(signal)(SIGPROF, on_alarm);
    ring_in(sampling ? TICK : seconds);
}

static double seconds(struct timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

static int read_line(int file, char *line, int room) {
    for (int length = 0, more; (more = LIBC(read)(file, line + length, room - 1 - length)) > 0;) {
        line[length += more] = 0;
        if (line[length - 1] == '\n') return 1;
    }
    return 0;
}

/* Returns only in a child, which goes on to be the solution. It avoids stdio, whose buffers children would share. */
static void serve(void) {
    int requests = LIBC(dup)(0), replies = LIBC(dup)(1);
    static char line[8192];
    ssize_t length;
    LIBC(dup2)(LIBC(open)("../stdin", O_RDONLY), 0);
    LIBC(dup2)(LIBC(open)("../stdout", O_WRONLY), 1);
    while (read_line(requests, line, sizeof line)) {
        double cpu = LIBC(atof)(line);
        LIBC(lseek)(0, 0, SEEK_SET);
        LIBC(lseek)(1, 0, SEEK_SET);
        pid_t child = LIBC(fork)();
        if (child == 0) {
            LIBC(close)(requests);
            LIBC(close)(replies);
            banrye_request = line;
            while (*banrye_request && *banrye_request != '\t') banrye_request++;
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

__attribute__((constructor(101))) static void start(int count, char **arguments) {
    const char *cpu = LIBC(getenv)("BANRYE_CPU"), *plain = LIBC(getenv)("BANRYE_PLAIN");
    struct rlimit stack, no_core = {0, 0};
    if (!cpu) return;
    LIBC(setrlimit)(RLIMIT_CORE, &no_core);
    LIBC(getrlimit)(RLIMIT_STACK, &stack);
    stack.rlim_cur = (rlim_t)LIBC(atof)(LIBC(getenv)("BANRYE_STACK_MB")) << 20;
    if (stack.rlim_cur > stack.rlim_max) stack.rlim_cur = stack.rlim_max;
    LIBC(setrlimit)(RLIMIT_STACK, &stack); /* enough on Linux; elsewhere the linker sets it */
    report = LIBC(open)("../report", O_WRONLY | O_APPEND | O_CLOEXEC);
    banrye_note("started", "0");
    if (LIBC(strcmp)(cpu, "warm") == 0) return serve();
    limit_cpu(LIBC(atof)(cpu));
#if defined __GLIBC__ || defined __APPLE__ /* only these give a constructor the arguments */
    if (count > 1) banrye_request = arguments[1];
#endif
    /* The limits outlive the exec, and the timer's signal then ends the process. */
    if (plain && *plain) LIBC(execl)(plain, plain, (char *)NULL);
}
#endif
