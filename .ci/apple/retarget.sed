# Turns the interface of one of the Linux toolchain's libraries into one for an Apple target.
# The edits suit Swift 6.3. Expect to revisit them with a new toolchain.

# Line 3 has the compiler's flags. The libraries use their own newest API freely, but their
# @available marks stay, and those are what our code is held to.
3s/ -disable-objc-interop//g
3s/ -O / -Onone -disable-availability-checking /

# A back-deployed function needs its body, which the interface lacks.
s/@backDeployed\([^)]*\)//

# arm64 has no Float80.
s/self = _stdlib_(squareRoot|remainder)l\(.*//

# Only Linux has these.
/^import (Glibc|_SynchronizationShims)$/d
