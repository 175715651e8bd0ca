@tool
extends EditorPlugin
## Prints what it finds, for the test to compare.

const SCENE := "res://level.tscn"
const PACK := "res://art/planes.kspack"


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.sources_changed
	await _wait(0.5)
	var empty := PackedScene.new()
	var level := Node2D.new()
	empty.pack(level)
	level.free()
	ResourceSaver.save(empty, SCENE)
	EditorInterface.open_scene_from_path(SCENE)
	var sprite := _add(KinespriteSprite.new(), EditorInterface.get_edited_scene_root()) as KinespriteSprite
	_add(KinespriteSocket.new(), sprite).set("socket", "gun")
	_add(KinespriteHitbox.new(), sprite)
	sprite.pack = load(PACK)
	sprite.animation = "patrol"
	EditorInterface.edit_node(sprite)
	_report("type", files.get_file_type(PACK))
	_report("offered", [_offers(sprite, "lunge"), _offers(sprite, "charge")])
	await _wait(0.3)
	_report("plays", sprite.get_actor().get_state().layers[0].time > 0)
	var saved := _save()
	await _wait(0.2)
	_report("scene is steady", _save() == saved)

	# Godot knows a file's time to the second.
	await _wait(1.1)
	DirAccess.copy_absolute("res://given/changed.kspack", PACK)
	files.scan_sources()
	await sprite.pack.changed
	await _wait(0.1)
	var child: KinespriteActor = sprite.get_actor().get_children()[0]
	_report("child", (child.get_state().position - sprite.get_actor().get_state().position).round())
	_report("offered", [_offers(sprite, "lunge"), _offers(sprite, "charge")])

	sprite.motion = KinespriteSprite.MOTION_MOVES_NODE
	sprite.animation = "hit"
	sprite.advance(1.3)
	sprite.advance(1.1)
	_report("replays", [sprite.get_playing(), sprite.position])
	get_tree().quit()


func _add(node: Node, parent: Node) -> Node:
	parent.add_child(node, true)
	node.owner = EditorInterface.get_edited_scene_root()
	return node


func _offers(sprite: KinespriteSprite, choice: String) -> bool:
	var is_it := func(property: Dictionary) -> bool: return property.name == "animation"
	return choice in sprite.get_property_list().filter(is_it)[0].hint_string.split(",")


func _save() -> String:
	EditorInterface.save_scene_as(SCENE, false)
	return FileAccess.get_file_as_string(SCENE)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func _report(what: String, value: Variant) -> void:
	print("found %s: %s" % [what, value])
