# Sets `gtk` to the flags with which a Swift tool finds GTK. Source it at the top of a checkout.
gtk=(-Xcc -fmodule-map-file="$PWD/Sources/CGtk/module.modulemap")
for include in $(pkg-config --cflags-only-I gtk4); do gtk+=(-Xcc "$include"); done
