extends Node2D
## The scene of one test. Godot runs at a fixed 60 frames a second.

const ErrorLog := preload("res://support/error_log.gd")
const PLANES: KinespritePack = preload("res://art/planes.kspack")
const HERO: KinespritePack = preload("res://art/hero.kspack")

var errors: ErrorLog
var failures: Array[String] = []
var checks := 0


func expect(holds: bool, what: String = "It is not true") -> void:
	checks += 1
	if not holds:
		var caller: Dictionary = get_stack().filter(_is_outside_suite).front() if get_stack() else {}
		failures.append("%s, at %s:%s" % [what, caller.get("source"), caller.get("line")])


func expect_equal(actual: Variant, expected: Variant) -> void:
	expect(actual == expected, "%s is not %s" % [actual, expected])


func expect_near(actual: Variant, expected: Variant, margin: float = 0.01) -> void:
	var gap: float = (actual - expected).length() if actual is Vector2 else absf(actual - expected)
	expect(gap <= margin, "%s is not near %s" % [actual, expected])


## Takes the errors so far, of which one must hold all the parts.
func expect_error(parts: Array[String]) -> void:
	var texts := errors.take()
	var holds_all := func(text: String) -> bool: return parts.all(text.contains)
	expect(texts.any(holds_all), "No error has %s: %s" % [parts, texts])


func frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame


func add_sprite(animation: String, parent: Node = self, pack := PLANES) -> KinespriteSprite:
	var sprite := KinespriteSprite.new()
	sprite.pack = pack
	sprite.animation = animation
	parent.add_child(sprite)
	return sprite


## One that moves only when the test advances it.
func add_still(animation: String, parent: Node = self, pack := PLANES) -> KinespriteSprite:
	var sprite := add_sprite(animation, parent, pack)
	sprite.callback_mode = KinespriteSprite.CALLBACK_MANUAL
	sprite.seed = 0
	return sprite


func given(file: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes("res://given/" + file)


func _is_outside_suite(caller: Dictionary) -> bool:
	return not caller.source.ends_with("/suite.gd")
