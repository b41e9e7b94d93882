/* A keyboard of letters, digits and space, for check.py alone. GTK reads each key's meaning from
 * the DLL of Windows' keyboard layout, and Wine has none. The structures are Windows' own. */
#include <stdint.h>

enum { SHIFT_KEY = 0x10, CONTROL_KEY, ALT_KEY };

typedef struct {
    uint8_t key, attributes;
    uint16_t plain, shifted;
} Key;

static const uint8_t bits[][2] = {{SHIFT_KEY, 1}, {CONTROL_KEY, 2}, {ALT_KEY, 4}, {0, 0}};
static const struct {
    const void *bits;
    uint16_t highest;
    uint8_t levels[2];
} modifiers = {bits, 1, {0, 1}};

/* Each of these is also the number of its key. */
static const char signs[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
static Key keys[sizeof signs];
static const struct {
    const Key *keys;
    uint8_t levels, size;
} tables[2] = {{keys, 2, sizeof(Key)}};

static const void *const layout[16] = {&modifiers, tables};

const void *KbdLayerDescriptor(void);

const void *KbdLayerDescriptor(void)
{
    for (int i = 0; signs[i]; i++) {
        uint8_t sign = signs[i];
        keys[i] = (Key){sign, 0, sign >= 'A' ? sign - 'A' + 'a' : sign, sign};
    }
    return layout;
}
