extends Node
## Times a frame of 5,000 bobbing planes with a child each, built in three ways.

const COUNT := 5000
const ROUNDS := 5
const FRAMES := 20
const PLANES: KinespritePack = preload("res://art/planes.kspack")
const FLIPBOOKS: SpriteFrames = preload("res://art/flipbooks.tres")


func _ready() -> void:
	await get_tree().process_frame
	var ways: Dictionary[String, Callable] = {
		"AnimatedSprite2D": _add_godots_own, "KinespriteSprite": _add_sprites, "KinespriteStage": _add_stage,
	}
	var times: Dictionary[String, Array] = {}
	for _round: int in ROUNDS:
		for way: String in ways:
			times.get_or_add(way, []).append_array(await _time_frames(ways[way]))
	var theirs := _median(times.AnimatedSprite2D)
	for way: String in ways:
		var median := _median(times[way])
		print("%-17s %7.2f ms a frame, %.2f of AnimatedSprite2D's" % [way, median, median / theirs])
	get_tree().quit()


func _time_frames(add: Callable) -> Array[float]:
	var scene := Node2D.new()
	add_child(scene)
	add.call(scene)
	var times: Array[float] = []
	for frame: int in 5 + FRAMES:
		var start := Time.get_ticks_usec()
		await get_tree().process_frame
		if frame >= 5:
			times.append((Time.get_ticks_usec() - start) / 1000.0)
	scene.free()
	return times


func _median(times: Array) -> float:
	times.sort()
	return times[times.size() >> 1]


func _place(index: int) -> Vector2:
	return Vector2(30 + index * 37 % 580, 20 + index * 11 % 320)


func _phase(index: int) -> float:
	return index % 97 / 97.0


## Does what the animation "patrol" does.
func _add_godots_own(scene: Node) -> void:
	var bob := Animation.new()
	bob.loop_mode = Animation.LOOP_LINEAR
	bob.add_track(Animation.TYPE_VALUE)
	bob.track_set_path(0, "Plane:position")
	bob.track_insert_key(0, 0.0, Vector2.ZERO)
	bob.track_insert_key(0, 0.5, Vector2(0, 8))
	var library := AnimationLibrary.new()
	library.add_animation("patrol", bob)
	for index: int in COUNT:
		var unit := Node2D.new()
		unit.position = _place(index)
		var plane := _add_flipbook(unit, "plane", index)
		plane.name = "Plane"
		_add_flipbook(plane, "bullet", index).position = Vector2(16, -4)
		var player := AnimationPlayer.new()
		player.add_animation_library("", library)
		unit.add_child(player)
		scene.add_child(unit)
		player.play("patrol")
		player.seek(_phase(index))


func _add_flipbook(parent: Node, animation: String, index: int) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = FLIPBOOKS
	sprite.play(animation)
	sprite.frame_progress = _phase(index)
	parent.add_child(sprite)
	return sprite


func _add_sprites(scene: Node) -> void:
	for index: int in COUNT:
		var sprite := KinespriteSprite.new()
		sprite.pack = PLANES
		sprite.position = _place(index)
		scene.add_child(sprite)
		sprite.restart("patrol", 0, _phase(index))


func _add_stage(scene: Node) -> void:
	var stage := KinespriteStage.new()
	stage.world = KinespriteWorld.new()
	stage.world.add_pack(PLANES)
	for index: int in COUNT:
		stage.world.spawn("patrol", _place(index), 0, _phase(index))
	scene.add_child(stage)
