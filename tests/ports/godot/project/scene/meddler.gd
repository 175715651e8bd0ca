extends RefCounted
## Makes the same random calls as tests/support/meddler, through the add-on.

const Twister := preload("res://scene/twister.gd")
const TICKS := 705600000

var _random := Twister.new(2)
var _pack: KinespritePack
var _world: KinespriteWorld
var _spawned: Array[KinespriteActor] = []


func _init(pack: KinespritePack, world: KinespriteWorld) -> void:
	_pack = pack
	_world = world


func spawn(name := "") -> void:
	name = name if name else _any_name()
	var place := Vector2(_within(300), _within(200))
	var depth := _below(3)
	var from := _any_time() if _below(2) == 0 else 0.0
	var actor := _or_stale(_world.spawn(name, place, depth, from, _below(3) != 0))
	actor.set_user(_random.next())
	_spawned.append(actor)
	for _change: int in _below(4):
		_change_pose(actor)


func meddle() -> Error:
	var actor := _any_actor()
	if _has_characters() and _below(3) != 0:
		return _change_character(actor)
	match _below(5):
		0, 1:
			return _change_pose(actor)
		2:
			return _change_family(actor, _any_actor())
	return _change_playing(actor)


func any_step() -> float:
	var kind := _below(40)
	return 1.0 if kind == 0 else 0.05 if kind < 10 else _below(35280000) / float(TICKS)


func _below(limit: int) -> int:
	return _random.next() % limit


func _within(reach: int) -> float:
	return (_below(16 * reach + 1) - 8 * reach) / 8.0


func _any_point(reach: int) -> Vector2:
	return Vector2(_within(reach), _within(reach))


func _any_time() -> float:
	return _below(TICKS) / float(TICKS)


func _any_of(kind: int) -> String:
	var names := _pack.get_names(kind)
	return names[_below(names.size())] if names else ""


func _has_characters() -> bool:
	return not _pack.get_names(KinespritePack.KIND_CHARACTER).is_empty()


func _any_name() -> String:
	if _has_characters() and _below(2) == 0:
		return _any_of(KinespritePack.KIND_CHARACTER)
	return _any_of(KinespritePack.KIND_CLIP if _below(4) == 0 else KinespritePack.KIND_ANIMATION)


func _or_stale(actor: KinespriteActor) -> KinespriteActor:
	return actor if actor else _world.get_actor(-1)


func _any_actor() -> KinespriteActor:
	_spawned = _spawned.filter(func(each: KinespriteActor) -> bool: return each.exists())
	var actor := _or_stale(_spawned[_below(_spawned.size())] if _spawned else null)
	while _below(2) == 0:
		var children := actor.get_children()
		actor = children[_below(children.size())] if children else actor
	return actor


func _change_pose(actor: KinespriteActor) -> Error:
	var point := _any_point(40)
	var shade := _below(256)
	var changes: Array[Callable] = [
		actor.set_position.bind(point), actor.set_velocity.bind(point),
		actor.set_origin.bind(point / 4), actor.set_rotation_degrees.bind(point.x * 11),
		actor.set_scale.bind(point / 16), actor.set_flip.bind(point.x < 0, point.y < 0),
		actor.set_tint.bind(Color8(shade, 200, 255, 230)), actor.set_visible.bind(point.x < 20),
		actor.set_depth.bind(point.x / 8),
		func() -> Error: return actor.set_speed([1, 1.7, 3, 0.3, 0][_below(5)]),
		actor.set_survives.bind(point.x < 20), actor.declare_velocity.bind(point),
		func() -> Error: return actor.set_passes(_below(8)),
	]
	return changes[_below(changes.size())].call()


func _change_character(actor: KinespriteActor) -> Error:
	var amount: int = [0, 0, 1, 2, 50, 100][_below(6)]
	match _below(8):
		0:
			return actor.set_facing(_within(400))
		1:
			return actor.fire(_any_of(KinespritePack.KIND_TRIGGER))
		7 when amount == 0:
			return actor.take_off(_any_of(KinespritePack.KIND_SLOT))
		6, 7:
			return actor.wear(_any_of(KinespritePack.KIND_SKIN))
	return actor.set_input(_any_of(KinespritePack.KIND_INPUT), amount)


func _change_playing(actor: KinespriteActor) -> Error:
	var layer := _below(4)
	match _below(12):
		0:
			return actor.stop(layer)
		1:
			return actor.show_step(_any_of(KinespritePack.KIND_CLIP), _below(3), layer)
		2:
			var points := [_any_point(100), _any_point(100), _any_point(100)]
			points.resize(1 + _below(3))
			return actor.follow_path(points, 300 + _within(200), layer, _below(2), _below(2))
		3, 4:
			return actor.queue(_any_name(), layer)
		5, 6:
			return actor.play(_any_name(), layer)
		7:
			return actor.clear(layer)
	var entry := _below(3)
	var ending := _below(3)
	var motion := _below(3)
	var from := _any_time() if entry != KinespriteActor.ENTRY_QUEUE and _below(3) == 0 else 0.0
	return actor.start(_any_name(), layer, from, entry, ending, motion)


func _change_family(actor: KinespriteActor, other: KinespriteActor) -> Error:
	var kind := _below(4)
	if kind < 2:
		return actor.remove() if kind == 0 else actor.release()
	var all := KinespriteActor.INHERIT_ALL
	return actor.attach_to(
		other, _any_point(10), ["hand", "head", "", ""][_below(4)], _below(2),
		all if _below(2) == 0 else _below(all), _below(2), _below(5) / 4.0
	)
