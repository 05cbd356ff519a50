// Linked with the whole of one library, to show that it calls nothing in a layer above it.
int main(void) {
    return 0;
}
