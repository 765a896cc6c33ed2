/* Rust's standard library gets random bytes from ProcessPrng, in a DLL that Wine 8 lacks.
   `.ci/common` builds this file as that DLL, and puts it in Wine's system folder. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
