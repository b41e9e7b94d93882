#include "calls.h"

static GdCall *build(const char *procedure, va_list *inputs)
{
    GdCall *call = gd_call_new(procedure);
    for (const char *name; (name = va_arg(*inputs, const char *));)
        gd_call_set(call, name, va_arg(*inputs, const char *));
    return call;
}

GdCall *gd_call_of(const char *procedure, ...)
{
    va_list inputs;
    va_start(inputs, procedure);
    GdCall *call = build(procedure, &inputs);
    va_end(inputs);
    return call;
}

char *gd_line_of(const char *procedure, ...)
{
    va_list inputs;
    va_start(inputs, procedure);
    g_autoptr(GdCall) call = build(procedure, &inputs);
    va_end(inputs);
    return gd_call_to_line(call);
}
