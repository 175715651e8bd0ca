#include "editing/playback.h"

#include "moc_playback.cpp"
