// The part of the C library that the package uses, with Darwin's types where they differ from Linux's.
#pragma once

typedef unsigned long size_t;
typedef long ssize_t;
typedef int pid_t;
typedef unsigned char uuid_t[16];

// Locks
typedef struct { long sig; char opaque[56]; } pthread_mutex_t;
typedef struct { long sig; char opaque[8]; } pthread_mutexattr_t;
int pthread_mutex_init(pthread_mutex_t *_Nonnull, const pthread_mutexattr_t *_Nullable);
int pthread_mutex_destroy(pthread_mutex_t *_Nonnull);
int pthread_mutex_lock(pthread_mutex_t *_Nonnull);
int pthread_mutex_unlock(pthread_mutex_t *_Nonnull);

// Threads
typedef unsigned long pthread_key_t;
int pthread_key_create(pthread_key_t *_Nonnull, void (*_Nullable)(void *_Nonnull));
void *_Nullable pthread_getspecific(pthread_key_t);
int pthread_setspecific(pthread_key_t, const void *_Nullable);

// Memory, strings and numbers
void *malloc(size_t);
void free(void *);
int memcmp(const void *, const void *, size_t);
char *strstr(const char *, const char *);
double pow(double, double);
double log(double);
double log2(double);

// Files
extern const int STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, EINTR, EAGAIN;
ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
int mkfifo(const char *, unsigned short);
int truncate(const char *, long);
char *_Null_unspecified strerror(int);
int fflush(struct __sFILE *);

// The process
char *getenv(const char *);
pid_t getpid(void);
pid_t getpgrp(void);
int atexit(void (*_Nonnull)(void));
void exit(int) __attribute__((noreturn));

// Signals
extern const int SIGABRT, SIGHUP, SIGILL, SIGINT, SIGKILL, SIGQUIT, SIGSEGV, SIGTERM, SIGTRAP, SIGWINCH;
extern const int SIGALRM, SIGBUS, SIGCONT, SIGEMT, SIGFPE, SIGPIPE, SIGPROF, SIGSYS, SIGTSTP, SIGTTIN;
extern const int SIGTTOU, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ;
extern const int SA_ONSTACK, SA_RESTART, SIG_BLOCK, SIG_SETMASK, SIG_UNBLOCK, SS_DISABLE;
typedef unsigned int sigset_t;
typedef struct { void *ss_sp; size_t ss_size; int ss_flags; } stack_t;
union __sigaction_u { void (*__sa_handler)(int); };
struct sigaction { union __sigaction_u __sigaction_u; sigset_t sa_mask; int sa_flags; };
int sigaddset(sigset_t *, int);
int sigfillset(sigset_t *);
int pthread_sigmask(int, const sigset_t *, sigset_t *);
int sigaltstack(const stack_t *, stack_t *);
int raise(int);
int sigaction(int, const struct sigaction *, struct sigaction *);
void (*signal(int, void (*)(int)))(int);
int kill(pid_t, int);

// Terminals. The flags have 64 bits here, and 32 on Linux.
extern const int ECHO, ICANON, ICRNL, IEXTEN, IXON, TCSANOW, VMIN, VTIME;
typedef unsigned long tcflag_t;
struct termios { tcflag_t c_iflag, c_oflag, c_cflag, c_lflag; unsigned char c_cc[20]; };
struct winsize { unsigned short ws_row, ws_col; };
int isatty(int);
int tcdrain(int);
pid_t tcgetpgrp(int);
int tcgetattr(int, struct termios *);
int tcsetattr(int, int, const struct termios *);

// Time
typedef enum { _CLOCK_THREAD_CPUTIME_ID = 16 } clockid_t;
extern const clockid_t CLOCK_THREAD_CPUTIME_ID;
struct timespec { long tv_sec, tv_nsec; };
int usleep(unsigned int);
int clock_gettime(clockid_t, struct timespec *);
