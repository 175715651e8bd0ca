# Icons, shaders and samples, built into the editor.
