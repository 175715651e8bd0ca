extends "res://support/suite.gd"

const Scene := preload("res://scene/scene.gd")


func _expect_hashes(file: String) -> void:
	var pack := KinespritePack.new()
	expect_equal(pack.load_bytes(given(file + ".kspack")), OK)
	expect_equal(Scene.hashes(pack), given(file + ".hashes.txt").get_string_from_utf8())
	# The scene asks for an animation that only the frozen pack has.
	for error: String in errors.take():
		expect(error.contains("endless-repeat"), error)


func test_a_crowded_scene_gives_the_recorded_hashes() -> void:
	_expect_hashes("every-option")


func test_characters_and_effects_give_the_native_hashes() -> void:
	_expect_hashes("adventurer")


func test_packs_come_and_go_and_a_copy_rolls_back() -> void:
	var world := KinespriteWorld.new()
	expect_equal(world.advance(1), ERR_INVALID_PARAMETER)
	expect_equal([world.add_pack(PLANES), world.add_pack(HERO)], [OK, OK])
	expect_equal([world.add_pack(HERO), world.add_pack(null)], [ERR_INVALID_PARAMETER, ERR_INVALID_PARAMETER])
	var plane := world.spawn("lunge")
	var hero := world.spawn("idle", Vector2(40, 10))
	var earlier := KinespriteWorld.new()
	expect_equal(earlier.copy_from(world), OK)
	world.advance(0.25)
	expect(plane.hits("hull", hero, "body"))
	expect_equal(world.get_quads().batches.map(func(batch: Dictionary) -> Resource: return batch.pack), [PLANES, HERO])
	expect_equal(world.remove_pack(HERO), OK)
	expect_equal(hero.get_state().clip, "")
	world.copy_from(earlier)
	expect_equal([world.get_time(), hero.get_state().clip], [0.0, "idle"])
	expect(not plane.hits("hull", hero, "body"))
	expect_equal(world.get_actor(plane.get_id()), plane)
	expect_equal(world.set_pack(HERO), ERR_INVALID_PARAMETER)


func test_a_stage_advances_its_world_and_signals_its_events() -> void:
	var stage := KinespriteStage.new()
	stage.world = KinespriteWorld.new()
	stage.world.life_events = true
	stage.world.add_pack(PLANES)
	add_child(stage)
	var plane := stage.world.spawn()
	plane.start("lunge")
	var event: Dictionary = {}
	while event.get("type") != KinespriteWorld.EVENT_FINISHED:
		event = await stage.event
	expect_equal([event.actor, event.value, event.time], [plane, "lunge", 0.5])
	expect_equal(event.play, plane.get_last_play())


func test_an_actor_outlives_the_reference_to_its_world() -> void:
	var world := KinespriteWorld.new()
	world.max_actors = 1
	world.add_pack(PLANES)
	var plane := world.spawn("plane")
	expect_equal(world.spawn("plane"), null)
	expect_error(["Cannot spawn", "limit"])
	world = null
	expect_equal([plane.remove(), plane.remove(), plane.get_state()], [OK, ERR_UNAVAILABLE, {}])
	expect_equal(KinespriteActor.new().play("plane"), ERR_INVALID_PARAMETER)
