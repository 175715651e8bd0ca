extends "res://support/suite.gd"


func _add_box(body: CollisionObject2D, place: Vector2, size: Vector2) -> void:
	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.size = size
	body.add_child(box)
	body.position = place
	add_child(body)


func test_a_node_follows_a_socket() -> void:
	var sprite := add_still("lunge")
	sprite.transform = Transform2D(PI / 2, Vector2(2, 2), 0, Vector2(100, 50))
	var socket := KinespriteSocket.new()
	socket.socket = "gun"
	sprite.add_child(socket)
	sprite.advance(0.25)
	expect_near(socket.position, Vector2(52, 2))
	expect_near(socket.global_position, Vector2(96, 154))
	sprite.flip_h = true
	sprite.advance(0)
	expect_near(socket.transform * Vector2(5, 1), Vector2(-57, 3))
	expect(socket.visible)
	sprite.play("cloud-small")
	sprite.advance(0)
	expect(not socket.visible)


func test_a_hitbox_is_an_area_only_on_its_frames() -> void:
	var hero := add_sprite("idle", self, HERO)
	hero.callback_mode = KinespriteSprite.CALLBACK_PHYSICS
	var blade := KinespriteHitbox.new()
	blade.hitbox = "blade"
	hero.add_child(blade)
	var right := Area2D.new()
	_add_box(right, Vector2(32, -10), Vector2(40, 60))
	_add_box(Area2D.new(), Vector2(-32, -10), Vector2(40, 60))
	var heard := []
	blade.area_entered.connect(func(area: Area2D) -> void: heard.append(["entered", area]))
	blade.area_exited.connect(func(area: Area2D) -> void: heard.append(["exited", area]))
	await frames(5)
	expect_equal(heard, [])
	await hero.play("attack")
	await frames(3)
	expect_equal(heard, [["entered", right], ["exited", right]])


func test_a_moving_hitbox_enters_once() -> void:
	var sprite := add_sprite("lunge")
	var hull := KinespriteHitbox.new()
	sprite.add_child(hull)
	_add_box(Area2D.new(), Vector2(70, 0), Vector2(60, 10))
	var entered_at := []
	hull.area_entered.connect(
		func(_area: Area2D) -> void: entered_at.append(sprite.get_actor().get_state().position.x)
	)
	await frames(40)
	expect_equal(entered_at.size(), 1)
	expect_near(entered_at[0], 21.0, 3.1)


func test_motion_can_move_the_node() -> void:
	var sprite := add_still("")
	sprite.motion = KinespriteSprite.MOTION_MOVES_NODE
	sprite.scale = Vector2(-2, 2)
	sprite.play("lunge")
	sprite.advance(1)
	expect_near(sprite.position, Vector2(-120, 0))
	expect_near(sprite.get_actor().get_state().position, Vector2.ZERO)


func test_motion_feeds_move_and_slide() -> void:
	var body := CharacterBody2D.new()
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	_add_box(body, Vector2.ZERO, Vector2(10, 10))
	_add_box(StaticBody2D.new(), Vector2(50, 0), Vector2(10, 100))
	var sprite := add_sprite("", body)
	sprite.motion = KinespriteSprite.MOTION_REPORTED
	sprite.callback_mode = KinespriteSprite.CALLBACK_PHYSICS
	await get_tree().physics_frame
	sprite.play("lunge")
	for frame: int in 40:
		await get_tree().physics_frame
		body.velocity = sprite.take_motion() / get_physics_process_delta_time()
		body.move_and_slide()
		if frame == 9:
			expect_near(body.position.x, 20.0)
	expect_near(body.position.x, 40.0, 0.2)
	expect_equal(sprite.position, Vector2.ZERO)
