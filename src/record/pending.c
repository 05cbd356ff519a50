typedef int pending_t;
