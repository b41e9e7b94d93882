#include "bench.h"

void bench_import(void)
{
}
