// A Wii remote for the real libxwiimote to find. Test machines have no uinput, so this stands in
// for udev, and the remote's nodes are sockets that carry the kernel's records.
#pragma once
#include <stdbool.h>

typedef enum { NODE_KEYS, NODE_MOTION, NODE_CAMERA, NODE_COUNT } remote_node_t;

// The first of these loads the driver. Nodes that are `forbidden` cannot be opened.
void remote_connect(bool forbidden);
void remote_disconnect(void);
// Sends one of the kernel's packets: `count` pairs of a code and a value.
void remote_send(remote_node_t node, int count, const int *pairs);
bool remote_is_rumbling(void);
