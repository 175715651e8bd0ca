extends SceneTree
## Runs each method whose name starts with "test_" in the scripts that follow "--".

const Suite := preload("res://support/suite.gd")
const ErrorLog := preload("res://support/error_log.gd")


func _initialize() -> void:
	var errors := ErrorLog.new()
	OS.add_logger(errors)
	await process_frame
	var passed := 0
	var failed := 0
	for file: String in OS.get_cmdline_user_args():
		var script: GDScript = load(file)
		if script == null or not script.can_instantiate():
			failed += 1
			continue
		for method: Dictionary in script.get_script_method_list():
			if method.name.begins_with("test_"):
				var failures: Array[String] = await _run(script, method.name, errors)
				print("%s %s" % ["FAILED" if failures else "passed", method.name])
				for failure: String in failures:
					print("    ", failure)
				failed += int(not failures.is_empty())
				passed += int(failures.is_empty())
	print("%d passed, %d failed" % [passed, failed])
	await _let_sounds_go()
	quit(int(failed > 0 or passed == 0))


func _run(script: GDScript, method: String, errors: ErrorLog) -> Array[String]:
	var suite: Suite = script.new()
	suite.errors = errors
	root.add_child(suite)
	current_scene = suite
	await suite.call(method)
	var failures := suite.failures
	if suite.checks == 0:
		failures.append("It checked nothing.")
	suite.queue_free()
	paused = false
	Engine.time_scale = 1.0
	await process_frame
	for speaker: Node in get_nodes_in_group("kinesprite_sounds"):
		speaker.free()
	await process_frame
	for error: String in errors.take():
		failures.append("Unexpected error: " + error)
	return failures


## The mixer lets go of a stopped sound on its own thread. Until then Godot would report a leak.
func _let_sounds_go() -> void:
	for _mix: int in 3:
		var last := 0.0
		while AudioServer.get_time_since_last_mix() >= last:
			last = AudioServer.get_time_since_last_mix()
			await process_frame
