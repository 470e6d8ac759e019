// Anything opaque, in a shadow map: only its depth is written.
void main() {}
