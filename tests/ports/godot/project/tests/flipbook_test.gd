extends "res://support/pictures.gd"
## The godot4 export, which needs no add-on.


func _expect_flipbook(film: String, file: String, animation: String) -> void:
	var add := func(screen: Node) -> Node2D:
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = load(file)
		sprite.offset = sprite.sprite_frames.get_meta("offset", Vector2.ZERO)
		sprite.speed_scale = 0
		sprite.play(animation)
		screen.add_child(sprite)
		return sprite
	await expect_film(film, add, _advance)


## An AnimatedSprite2D has no advance(), so it is sent frames that last a millisecond.
func _advance(sprite: AnimatedSprite2D, seconds: float) -> void:
	sprite.speed_scale = 0.001 / sprite.get_process_delta_time()
	for _millisecond: int in roundi(seconds * 1000):
		sprite.notification(NOTIFICATION_INTERNAL_PROCESS)
	sprite.speed_scale = 0


func test_a_looping_clip_matches_render() -> void:
	await _expect_flipbook("plane", "res://art/flipbooks.tres", "plane")


func test_a_dressed_clip_with_uneven_steps_matches_render() -> void:
	await _expect_flipbook("attack", "res://art/hero.tres", "attack_down")
