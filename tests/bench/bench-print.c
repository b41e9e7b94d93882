#include "bench.h"

void bench_print(void)
{
}
