extends Logger
## Keeps the errors and warnings that Godot prints.

var _texts: Array[String] = []


func _log_error(
	_function: String, _file: String, _line: int, code: String, rationale: String,
	_notifies: bool, _type: int, _backtraces: Array[ScriptBacktrace]
) -> void:
	_texts.append(code + rationale)


func take() -> Array[String]:
	var texts := _texts
	_texts = []
	return texts
