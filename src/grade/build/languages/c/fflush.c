/* On Windows, where many students work, fflush(stdin) drops the rest of the line. */
#include <stdio.h>
#include <stdio_ext.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_fflush(FILE *stream);

int __wrap_fflush(FILE *stream) {
    if (stream != stdin) return __real_fflush(stream);
    __fpurge(stdin);
    return 0;
}

#ifdef __cplusplus
}
#endif
