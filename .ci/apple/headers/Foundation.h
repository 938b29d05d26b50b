// The part of Foundation that must come through the importer. The rest is in modules/.
#pragma once
#include "CoreGraphics.h"
#include "ObjectiveC.h"

#define SWIFT_NAME(name) __attribute__((swift_name(#name)))
#define SENDABLE __attribute__((swift_attr("@Sendable")))
#define BRIDGED_TO(type) __attribute__((swift_bridge(#type)))

#pragma clang assume_nonnull begin
typedef double NSTimeInterval SWIFT_NAME(TimeInterval);
typedef struct _NSRange { NSUInteger location, length; } NSRange;

@protocol NSCopying @end
@interface NSCoder : NSObject @end
@interface NSItemProvider : NSObject @end

SWIFT_NAME(Bundle) SENDABLE @interface NSBundle : NSObject
+ (NSBundle *)bundleForClass:(Class)type;
@end

// A Swift value can be the argument of an @objc method only if a class stands for it.
BRIDGED_TO(Swift.String) @interface NSString : NSObject <NSCopying> @end
BRIDGED_TO(Swift.Array) @interface NSArray<__covariant Element> : NSObject @end
BRIDGED_TO(Swift.Set) @interface NSSet<__covariant Element> : NSObject @end
BRIDGED_TO(Swift.Dictionary) @interface NSDictionary<__covariant Key, __covariant Value> : NSObject @end
BRIDGED_TO(Foundation.IndexPath) @interface NSIndexPath : NSObject @end
BRIDGED_TO(Foundation.IndexSet) @interface NSIndexSet : NSObject @end
BRIDGED_TO(Foundation.Data) @interface NSData : NSObject @end
BRIDGED_TO(Foundation.URLRequest) @interface NSURLRequest : NSObject @end
#pragma clang assume_nonnull end
