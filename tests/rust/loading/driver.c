/* Stands in for the driver on any system. It has the older cuCtxCreate alone. */
int cuDriverGetVersion(int *version);
int cuCtxCreate_v2(void **context, unsigned flags, int device);

int cuDriverGetVersion(int *version) {
    *version = 12040;
    return 0;
}

int cuCtxCreate_v2(void **context, unsigned flags, int device) {
    *context = context;
    return (int)flags + device;
}
