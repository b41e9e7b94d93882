"""The libraries that Guidon needs on Windows, in the order of building, each at its smallest."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Library:
    package: str  # Debian's name for the source
    script: str  # run by bash in an empty folder, with the functions of tools.sh
    suite: str = "bookworm"
    patched: bool = True  # with Debian's patches, or the makers' archive alone


LIBRARIES = [
    Library("libffi",
            "with_configure --disable-shared --disable-docs --disable-multi-os-directory"),
    Library("pcre2", "with_cmake -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF"
            " -DBUILD_STATIC_LIBS=OFF"),
    # GLib asks for UTF-8, which is what the catalogues hold, so nothing needs converting.
    Library("gettext", """
        source=$source/gettext-runtime
        configure --disable-static --disable-java --disable-csharp --disable-libasprintf \\
            --enable-threads=windows --enable-relocatable
        make_install -C intl"""),
    # Unchanged, GLib would not sync a file that it replaces, though its g_fsync() works here. And
    # under Wine, with no console, it would abort as it tried to warn that there is none.
    # It carries an iconv made of Windows' own code pages, which libxml2 borrows.
    Library("glib2.0", """
        sed -i "s/^#ifdef HAVE_FSYNC/#if 1/" "$source/glib/gfileutils.c"
        sed -i "s/GetLastError () != ERROR_INVALID_HANDLE/FALSE/" "$source/glib/gcharset.c"
        with_meson -Dtests=false -Dglib_debug=disabled -Dlibelf=disabled
        $CC $CFLAGS -c "$source/glib/win_iconv.c"
        $host-ar rcs "$prefix/lib/libiconv.a" win_iconv.o
        cp "$here/iconv.h" "$prefix/include"
        """),
    Library("libpng1.6", "with_cmake -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF"
            " -DAWK=OFF"),
    Library("libjpeg-turbo", "with_cmake -DENABLE_STATIC=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF"),
    Library("gdk-pixbuf", "with_meson -Dbuiltin_loaders=all -Dpng=enabled -Djpeg=enabled"
            " -Dgio_sniffing=false -Drelocatable=true -Dman=false -Dtests=false"
            " -Dinstalled_tests=false"),
    Library("pixman", """
        sed -i "/subdir('test')/d; /subdir('demos')/d" "$source/meson.build"
        with_meson -Dsse2=enabled""", patched=False),
    Library("cairo", """
        CFLAGS+=" -Wp,-U_FORTIFY_SOURCE"
        configure --disable-static --enable-{win32,pdf,ps,svg,png,gobject,script,interpreter} \\
            --disable-{xlib,xcb,ft,fc,pthread,trace,symbol-lookup}
        make_install -C src
        make_install -C util/cairo-gobject
        make_install -C util/cairo-script"""),
    Library("fribidi", "with_meson -Ddocs=false"),
    # Its library for subsetting, which nothing here uses, would double the time.
    Library("harfbuzz", """
        sed -i "/^libharfbuzz_subset = /,/^)/s/hb_subset_sources/'hb-static.cc'/" \\
            "$source/src/meson.build"
        sed -i "/subdir('util')/d" "$source/meson.build"
        with_meson -Dtests=disabled -Dglib=enabled -Dgdi=enabled"""),
    # Unchanged, it draws a box for any sign that the one font lacks, and tries no other font.
    Library("pango1.0", """
        sed -i '/^pango_win32_font_map_load_fontset (/,/^}/{
            s/families = g_strsplit (\\(.*\\), ",", -1);/\\
  g_autofree char *all = g_strconcat (\\1, ",sans,emoji", NULL);\\
  families = g_strsplit (all, ",", -1);/}' "$source/pango/pangowin32-fontmap.c"
        sed -i -E "/subdir\\('(tests|examples|utils|tools)'\\)/d" "$source/meson.build"
        with_meson -Dcairo=enabled"""),
    Library("sqlite3", """
        env -u CC -u CFLAGS -u CPPFLAGS -u LDFLAGS sh "$source/configure" --disable-tcl
        make sqlite3.c
        $CC $CFLAGS -DSQLITE_ENABLE_FTS5 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
        $host-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
        cp sqlite3.h "$prefix/include"
        describe sqlite3 "$(cat "$source/VERSION")" -lsqlite3"""),
    Library("libxml2", "with_cmake -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTML,HTTP,LZMA,"
            "MODULES,PROGRAMS,PYTHON,SCHEMATRON,TESTS,XINCLUDE,XPTR,ZLIB}=OFF"),
    # Debian 13's, since Debian 12's source could not be had. Debian 12's Meson does build it.
    Library("json-glib", """
        sed -i "/meson_version:/d" "$source/meson.build"
        with_meson -Dtests=false -Dconformance=false -Dinstalled_tests=false""", suite="trixie"),
    # One of its probes of zlib would have to run on Windows. What it asks makes no odds on x86-64.
    Library("libarchive", """
        sed -i "s/^      RUNS$/      COMPILES/" "$source/CMakeLists.txt"
        with_cmake -DCMAKE_BUILD_TYPE=MinSizeRel \\
            -DENABLE_{ACL,BZip2,CAT,CNG,CPIO,EXPAT,ICONV}=OFF \\
            -DENABLE_{LIBB2,LIBXML2,LZ4,LZMA,OPENSSL,PCREPOSIX,TAR,TEST,WERROR,XATTR,ZSTD}=OFF"""),
    Library("libcsv", """
        $CC $CFLAGS -shared -I"$source" "$source/libcsv.c" -o "$prefix/bin/libcsv.dll" \\
            -Wl,--out-implib,"$prefix/lib/libcsv.dll.a"
        cp "$source/csv.h" "$prefix/include"
        """),
    Library("uchardet", "with_cmake -DBUILD_BINARY=OFF -DBUILD_STATIC=OFF"),
    Library("libmicrohttpd", "with_configure --disable-{static,doc,examples,curl,https,bauth,dauth,"
            "httpupgrade}"),
    Library("qrencode", "with_cmake -DWITH_TOOLS=OFF", patched=False),
    Library("tiff", "with_cmake -D{tiff-tools,tiff-tests,tiff-contrib,tiff-docs,cxx,jbig,lerc,"
            "libdeflate,lzma,webp,zstd,old-jpeg}=OFF"),
    Library("graphene", "with_meson -Dtests=false -Dinstalled_tests=false", patched=False),
    Library("libepoxy", "with_meson -Dtests=false", patched=False),
    # Unchanged, it crashes when a job names no printer yet, and it centres a dialog by a size that
    # the dialog does not have yet, which leaves it half off the screen.
    Library("gtk4", r"""
        sed -i '/device_name = g_utf8/s/\(gtk_print_settings_get ([^)]*)\)/\1 ?: ""/
            s/memcpy (devmode->dmDeviceName, device_name,/lstrcpynW (devmode->dmDeviceName,\
                device_name,/' "$source/gtk/gtkprintoperation-win32.c"
        sed -i '/^      if (center)$/,/API_CALL/{
            s/_gdk_win32_adjust_client_rect (window,/GetWindowRect (GDK_SURFACE_HWND (window),/
            s/y = center_on_rect.top + \(.*\);/y = center_on_rect.top + MAX (0, \1);/
            }' "$source/gdk/win32/gdksurface-win32.c"
        with_meson -D{demos,build-examples,build-tests}=false -Dmedia-gstreamer=disabled"""),
    # It would look for its translations where it was built. GTK knows where the folder is now.
    Library("libadwaita-1", """
        sed -i 's/, LOCALEDIR)/, bindtextdomain ("gtk40", NULL))/' "$source/src/adw-main.c"
        with_meson -D{vapi,tests,examples}=false"""),
    Library("gtksourceview5", """
        sed -i -E "/subdir\\('(tests|testsuite)'\\)/d" "$source/meson.build"
        with_meson -Dvapi=false"""),
]
