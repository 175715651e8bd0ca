ks_add_program(kinesprite-make-samples core LINK ks_sample_maker)
set_target_properties(kinesprite-make-samples PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_custom_target(samples
    COMMAND kinesprite-make-samples ${PROJECT_SOURCE_DIR}/resources/samples
    COMMENT "Painting the samples into resources/samples")
