extends "res://support/pictures.gd"

const MIDDLE := Vector2(100, 100)
const GREY := "shader_type canvas_item; void fragment() { COLOR.rgb = vec3(COLOR.g); }"


func _expect_render(film: String, animation: String, stray_pixels := 0, zoom := 1.0) -> void:
	var add := func(screen: Node) -> Node2D:
		var sprite := add_still(animation, screen)
		sprite.scale *= zoom
		return sprite
	await expect_film(film, add, _advance, stray_pixels)


func _advance(sprite: KinespriteSprite, seconds: float) -> void:
	sprite.advance(seconds)


func _add_plane(screen: Node, animation := "plane") -> KinespriteSprite:
	var sprite := add_still(animation, screen)
	sprite.position = MIDDLE
	return sprite


func test_a_clip_matches_render() -> void:
	await _expect_render("plane", "plane")


func test_motion_matches_render() -> void:
	await _expect_render("lunge", "lunge")


func test_a_scaled_node_scales_its_motion_too() -> void:
	await _expect_render("lunge-x3", "lunge", 0, 3.0)


func test_a_flash_matches_render() -> void:
	await _expect_render("flashing", "flashing")


func test_each_blend_mode_matches_render() -> void:
	await _expect_render("blends", "blends")


func test_an_explosion_matches_render() -> void:
	# On a turned or stretched piece, a graphics card may round to the art's next pixel.
	await _expect_render("wreck", "wreck", 4)


func test_a_dressed_character_matches_render() -> void:
	var add := func(screen: Node) -> Node2D:
		var hero := add_still("hero", screen, HERO)
		hero.wear("cape/Teal")
		hero.set("skins/weapon", "weapon/Sword")
		hero.facing = 180
		hero.fire("attack")
		return hero
	await expect_film("hero", add, _advance)


func test_a_stage_matches_render() -> void:
	var add := func(screen: Node) -> Node2D:
		var stage := KinespriteStage.new()
		stage.callback_mode = KinespriteStage.CALLBACK_MANUAL
		stage.world = KinespriteWorld.new()
		stage.world.add_pack(PLANES)
		stage.world.spawn("blends")
		screen.add_child(stage)
		return stage
	await expect_film("blends", add, func(stage: KinespriteStage, by: float) -> void: stage.advance(by))


func test_it_looks_like_a_sprite_2d_under_any_transform_and_colour() -> void:
	var screens: Array[SubViewport] = [add_screen(), add_screen()]
	var theirs := AnimatedSprite2D.new()
	theirs.sprite_frames = load("res://art/flipbooks.tres")
	theirs.animation = "plane"
	theirs.offset = theirs.sprite_frames.get_meta("offset", Vector2.ZERO)
	screens[1].add_child(theirs)
	var ours := _add_plane(screens[0])
	var grey := ShaderMaterial.new()
	grey.shader = Shader.new()
	grey.shader.code = GREY
	var last := await photograph(screens[0])
	var changes := {
		"position": Vector2(90.25, 104.25), "scale": Vector2(-2, 3), "rotation": 0.6, "skew": 0.3,
		"flip_h": true, "modulate": Color(1, 0.6, 0.5, 0.8), "self_modulate": Color(0.5, 1, 1),
		"material": grey, "visible": false,
	}
	for property: String in changes:
		ours.set(property, changes[property])
		theirs.set(property, changes[property])
		ours.advance(0)
		var picture := await photograph(screens[0])
		var count := differing_pixels(picture, await photograph(screens[1]))
		expect(count <= 2, "%d pixels differ after %s" % [count, property])
		expect(differing_pixels(picture, last) > 50, property + " changed nothing")
		last = picture


func test_its_material_and_modulate_reach_past_a_blended_child() -> void:
	var screen := add_screen()
	var sprite := _add_plane(screen, "blends")
	var unseen := ShaderMaterial.new()
	unseen.shader = Shader.new()
	unseen.shader.code = "shader_type canvas_item; void fragment() { COLOR.rgb = vec3(1, 0, 1); }"
	sprite.material = unseen
	sprite.advance(0.01)
	expect_equal((await photograph(screen)).get_pixelv(MIDDLE + Vector2(10, 4)), Color.MAGENTA)
	for property: String in ["modulate", "self_modulate"]:
		sprite.set(property, Color.TRANSPARENT)
		sprite.advance(0)
		expect(not inked(await photograph(screen)).has_area(), property + " left something")
		sprite.set(property, Color.WHITE)


func test_what_a_script_draws_on_it_stays() -> void:
	var screen := add_screen()
	var sprite := _add_plane(screen)
	await photograph(screen)
	sprite.draw.connect(sprite.draw_rect.bind(Rect2(-50, -50, 4, 4), Color.RED))
	sprite.queue_redraw()
	var before := await photograph(screen)
	sprite.advance(0.06)
	var after := await photograph(screen)
	expect_equal(after.get_pixel(51, 51), Color.RED)
	expect(differing_pixels(before, after) > 0)


func test_it_sorts_among_other_nodes_by_z_index_and_by_y() -> void:
	var screen := add_screen()
	var sorter := Node2D.new()
	sorter.y_sort_enabled = true
	screen.add_child(sorter)
	var wall := Polygon2D.new()
	wall.polygon = [Vector2(-90, -90), Vector2(90, -90), Vector2(90, 90), Vector2(-90, 90)]
	wall.color = BLACK
	wall.position = MIDDLE + Vector2.DOWN
	sorter.add_child(wall)
	var sprite := _add_plane(sorter, "blends")
	expect(not inked(await photograph(screen)).has_area(), "It is not behind")
	sprite.z_index = 1
	expect(inked(await photograph(screen)).has_area(), "z_index did not raise it")
	sprite.z_index = 0
	sprite.position.y += 2
	expect(inked(await photograph(screen)).has_area(), "A greater y did not raise it")


func test_it_inherits_the_texture_filter_without_dark_edges() -> void:
	var screen := add_screen(Vector2i(200, 200), Color.WHITE)
	var parent := Node2D.new()
	screen.add_child(parent)
	var sprite := _add_plane(parent, "cloud-small")
	sprite.scale = Vector2(3, 3)
	var crisp := await photograph(screen)
	parent.texture_filter = TEXTURE_FILTER_LINEAR
	var smooth := await photograph(screen)
	expect(differing_pixels(crisp, smooth) > 20, "The filter changed nothing")
	expect(Array(smooth.get_data()).min() >= Array(crisp.get_data()).min(), "An edge is dark")


func test_a_turned_node_turns_its_motion_but_not_gravity() -> void:
	var screen := add_screen()
	var sprite := _add_plane(screen, "lunge")
	sprite.rotation_degrees = 90
	var before := inked(await photograph(screen))
	sprite.advance(0.2)
	expect_equal(inked(await photograph(screen)).position - before.position, Vector2i(0, 24))

	sprite.scale = Vector2(2, 2)
	sprite.animation = ""
	sprite.play("drop")
	sprite.advance(0)
	before = inked(await photograph(screen))
	sprite.advance(0.5)
	expect_equal(inked(await photograph(screen)).position - before.position, Vector2i(0, 50))


func test_pieces_stay_behind_when_the_node_moves_turns_and_flips() -> void:
	var screen := add_screen()
	var sprite := _add_plane(screen, "drop")
	sprite.advance(0.1)
	var before := await photograph(screen)
	expect(inked(before).has_area())
	sprite.transform = Transform2D(PI / 2, Vector2(-2, 2), 0, Vector2(30, 160))
	expect_equal(differing_pixels(await photograph(screen), before), 0)


func test_what_is_left_of_a_freed_node_plays_on_in_the_same_place() -> void:
	var screens: Array[SubViewport] = [add_screen(), add_screen()]
	var sprites: Array[KinespriteSprite] = []
	for screen: SubViewport in screens:
		var enemy := Node2D.new()
		enemy.transform = Transform2D(0, Vector2(-2, 2), 0, Vector2(300, -100))
		enemy.modulate = Color.ORANGE
		screen.add_child(enemy)
		sprites.append(_add_plane(enemy, "wreck"))
		sprites[-1].advance(0.3)
	sprites[0].get_parent().queue_free()
	await frames(1)
	var remains: KinespriteStage = get_tree().get_first_node_in_group("kinesprite_remains")
	expect_equal(remains.get_parent(), screens[0])
	remains.speed_scale = 0
	sprites[1].advance(remains.world.get_time() - 0.3)
	var picture := await photograph(screens[0])
	expect(inked(picture).get_area() > 1000, "Nothing is left")
	expect_equal(differing_pixels(picture, await photograph(screens[1])), 0)
	remains.speed_scale = 1
	await frames(60)
	expect(not is_instance_valid(remains), "The remains stay for ever")
