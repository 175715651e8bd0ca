# The version of all of Kinesprite. It is here so that a copy of the runtime's folder knows it.
set(KINESPRITE_VERSION 2.0.0)
