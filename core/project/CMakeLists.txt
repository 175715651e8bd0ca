ks_add_library(ks_project core LINK ks_runtime nlohmann_json::nlohmann_json)
