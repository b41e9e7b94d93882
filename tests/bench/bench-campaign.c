#include "bench.h"

void bench_campaign(void)
{
}
