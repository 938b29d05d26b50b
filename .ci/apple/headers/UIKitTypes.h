// UIKit's structs that delegate methods take. They are in C so that they can cross @objc.
#pragma once
#include "CoreGraphics.h"

typedef struct UIEdgeInsets { CGFloat top, left, bottom, right; } UIEdgeInsets;
