#pragma once
#include "Darwin.h"

// Swift imports this as a type of its own only from a module of this name. Elsewhere it is Double.
typedef double CGFloat;

typedef struct CGPoint { CGFloat x, y; } CGPoint;
typedef struct CGSize { CGFloat width, height; } CGSize;
typedef struct CGRect { CGPoint origin; CGSize size; } CGRect;
