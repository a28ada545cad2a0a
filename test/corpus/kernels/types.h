// The scalar types of the generated kernels, and the variables that they share with their driver.
typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
typedef float f32;
typedef double f64;

#define EACH_TYPE(X) X(i8) X(u8) X(i16) X(u16) X(i32) X(u32) X(i64) X(u64) X(f32) X(f64)

// No kernel's index reaches this.
#define LENGTH 64

#define DECLARE_GLOBAL(T) extern T global_##T[LENGTH];
EACH_TYPE(DECLARE_GLOBAL)
extern u64 observed;
