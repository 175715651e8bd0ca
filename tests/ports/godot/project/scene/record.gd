extends RefCounted
## Notes what tests/support/meddler/record.cpp notes, in the same words.

const TICKS := 705600000

var facts := PackedStringArray()

var _measures := PackedFloat32Array()
var _shades := PackedFloat32Array()
var _actors := {0: 0}
var _plays := {0: 0}


func add_events(events: Array) -> void:
	for event: Dictionary in events:
		_add([
			"event", event.type, event.layer, roundi(event.time * TICKS), event.name, event.value,
			_number(event.actor), event.user, _number(event.other), event.other_user,
		])
	for event: Dictionary in events:
		_add(["source", _play_number(event.play), _number(event.root), event.root_user])


func add_quads(quads: Dictionary) -> void:
	var points: PackedVector2Array = quads.points
	var uvs: PackedVector2Array = quads.uvs
	var both := PackedVector2Array()
	for index: int in points.size():
		both.append(points[index])
		both.append(uvs[index])
	_add(["quads", quads.tints.size()])
	_measures.append_array(both.to_byte_array().to_float32_array())
	for tint: Color in quads.tints:
		_add_tint(tint)


func add_view(quads: Dictionary) -> void:
	add_quads(quads)
	for index: int in quads.actors.size():
		_add(["of", _actors.get_or_add(quads.actors[index], _actors.size())])
		_measures.append(quads.depths[index])
		if quads.flashes[index].a8 != 0:
			_add_tint(quads.flashes[index])
	for batch: Dictionary in quads.batches:
		_add(["batch", batch.page, batch.first, batch.count])


func add_states(actors: Array) -> void:
	for actor: KinespriteActor in actors:
		_add_state(actor, actor.get_state())
	for actor: KinespriteActor in actors:
		var state := actor.get_state()
		for layer: Dictionary in state.layers:
			_add(["play", _play_number(layer.play)])
		_add_points([state.moved])


func digest() -> String:
	const PRIME := 0x100000001b3
	var bits := -0x340d631b7bdddcdb
	for letter: int in "".join(facts).to_utf8_buffer():
		bits = (bits ^ letter) * PRIME
	for word: int in (_measures + _shades).to_byte_array().to_int32_array():
		bits = (bits ^ (word & 0xFFFFFFFF if word & 0x7FFFFFFF else 0)) * PRIME
	return String.num_uint64(bits)


func _add_state(actor: KinespriteActor, state: Dictionary) -> void:
	_add([
		"actor", _number(actor), _number(state.parent), int(state.attached), state.user,
		actor.get_children().size(), int(state.flip_h), int(state.flip_v), int(state.visible),
		state.frame if state.frame else "-", state.clip if state.clip else "-", state.step,
	])
	_add_points([state.position, state.velocity])
	var degrees: float = state.rotation_degrees
	_measures.append(degrees + 360 if degrees < -179.9 else degrees)
	_add_points([state.scale, state.top_left, state.bottom_right])
	_add_tint(state.tint)
	for index: int in state.layers.size():
		var layer: Dictionary = state.layers[index]
		if layer.play != 0:
			_add([" plays", index, layer.playing, roundi(layer.time * TICKS)])
	if state.character:
		_add([" is", state.character, state.state, int(state.bridging)])
	var socket := actor.get_socket("hand")
	if socket:
		_add([" socket", int(socket.behind)])
		_add_points([socket.position])
	for hitbox: Dictionary in actor.get_hitboxes():
		_add([" hitbox", hitbox.name])
		_add_points([hitbox.corners[1]])


func _add(values: Array) -> void:
	facts.append(" ".join(PackedStringArray(values)) + "\n")


func _add_points(points: PackedVector2Array) -> void:
	_measures.append_array(points.to_byte_array().to_float32_array())


func _add_tint(tint: Color) -> void:
	_shades.append_array([tint.r8, tint.g8, tint.b8, tint.a8])


func _number(actor: KinespriteActor) -> int:
	return _actors.get_or_add(actor.get_id() if actor else 0, _actors.size())


func _play_number(play: int) -> int:
	return _plays.get_or_add(play, _plays.size())
