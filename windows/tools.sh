# shellcheck shell=bash
# What a recipe may use to build $source for Windows and install it under $prefix.
: "${source:?}" "${prefix:?}" "${here:?}"

host=x86_64-w64-mingw32
export CC="ccache $host-gcc" CXX="ccache $host-g++" CCACHE_DEPEND=1
export CFLAGS=-O1 CXXFLAGS=-O1 CPPFLAGS="-I$prefix/include"
export LDFLAGS="-L$prefix/lib -static-libgcc -static-libstdc++"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig PKG_CONFIG_PATH=

with_meson() {
    # Meson would take these for the tools that it builds to run on this machine.
    env -u CC -u CXX -u CFLAGS -u CXXFLAGS -u CPPFLAGS -u LDFLAGS \
        meson setup . "$source" --cross-file "$here/cross.ini" --prefix "$prefix" --libdir lib \
        --buildtype plain --auto-features disabled --wrap-mode nodownload \
        -D{c,cpp}_args="$CFLAGS $CPPFLAGS" -D{c,cpp}_link_args="$LDFLAGS" "$@"
    ninja -j "$(nproc)" -k 0 install
}

with_cmake() {
    cmake -G Ninja "$source" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
        -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
        -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY "$@"
    ninja -j "$(nproc)" install
}

configure() {
    sh "$source/configure" --build "$(gcc -dumpmachine)" --host "$host" --prefix "$prefix" \
        --disable-dependency-tracking "$@"
}

# Debian's patches make the generated build files look stale, but they will do.
make_install() {
    make -j "$(nproc)" {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE,MAKEINFO}=: "$@" install
}

with_configure() {
    configure "$@"
    make_install
}

# describe NAME VERSION LIBS: for pkg-config
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: %s\n' "$1" "$1" "$2" "$3" \
        >"$prefix/lib/pkgconfig/$1.pc"
}
