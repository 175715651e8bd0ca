extends "res://support/suite.gd"


func _time_of(sprite: KinespriteSprite, layer := 0) -> float:
	return sprite.get_actor().get_state().layers[layer].time


func _record(source: Signal) -> Array:
	var heard := []
	source.connect(func(...arguments: Array) -> void: heard.append(arguments))
	return heard


## Its one item is what the await gave, once it has.
func _await_in_background(result: Variant) -> Array:
	var outcome := []
	var wait := func() -> void: outcome.append(await result)
	wait.call()
	return outcome


func test_events_are_signals() -> void:
	var sprite := add_still("hit")
	var events := _record(sprite.event)
	var removals := _record(sprite.removed)
	var finishes := _record(sprite.finished)
	sprite.play("signal", 1)
	sprite.advance(1.21)
	expect_equal(events, [["ação <b>", "走る"], ["finished", "signal"], ["released", "explosion"]])
	expect_equal(finishes, [["signal"]])
	expect_equal(removals, [])
	sprite.advance(0.05)
	expect_equal(events[-1], ["remove-parent", "explosion"])
	expect_equal(removals, [[]])
	expect_equal(sprite.play("explode", 1), false)
	sprite.play("plane")
	expect_equal(sprite.get_playing(), "plane")


func test_a_survivor_stays() -> void:
	var sprite := add_still("hit")
	sprite.survives = true
	sprite.advance(1.5)
	expect(sprite.get_actor().exists())


func test_play_goes_on_with_what_runs_and_starts_again_what_has_finished() -> void:
	var sprite := add_still("lunge")
	sprite.advance(0.2)
	sprite.play("lunge")
	expect_near(_time_of(sprite), 0.2)
	sprite.advance(1)
	expect_equal(sprite.get_playing(), "")
	sprite.play("lunge")
	expect_equal([sprite.get_playing(), _time_of(sprite)], ["lunge", 0.0])
	sprite.restart("lunge", 0, 0.3)
	expect_near(_time_of(sprite), 0.3)
	sprite.queue("plane")
	sprite.advance(0.26)
	expect_equal(sprite.get_playing(), "plane")
	sprite.stop()
	sprite.advance(1)
	expect_equal([sprite.get_playing(), sprite.get_actor().get_state().frame], ["", "plane_1"])


func test_awaiting_gives_true_at_the_end() -> void:
	var sprite := add_sprite("plane")
	var start := Engine.get_process_frames()
	expect_equal(await sprite.play("lunge"), true)
	expect_near(Engine.get_process_frames() - start, 30, 1)
	expect_equal(await sprite.play("plane"), true)
	expect_equal(await sprite.play("patrol"), true)
	expect_equal(await sprite.queue("lunge"), false)


func test_awaiting_gives_false_however_the_play_is_cut_off() -> void:
	var ways: Array[Callable] = [
		func(sprite: KinespriteSprite) -> void: sprite.play("plane"),
		func(sprite: KinespriteSprite) -> void: sprite.stop(),
		func(sprite: KinespriteSprite) -> void: sprite.animation = "",
		func(sprite: KinespriteSprite) -> void: sprite.play("explode", 1),
		func(sprite: KinespriteSprite) -> void: sprite.pack = null,
		func(sprite: KinespriteSprite) -> void: sprite.pack = HERO,
		func(sprite: KinespriteSprite) -> void: sprite.restore_state(sprite.save_state()),
		func(sprite: KinespriteSprite) -> void: sprite.free(),
		func(sprite: KinespriteSprite) -> void: sprite.get_parent().queue_free(),
	]
	var outcomes := []
	for way: Callable in ways:
		var parent := Node.new()
		add_child(parent)
		var sprite := add_sprite("", parent)
		outcomes.append(_await_in_background(sprite.play("lunge")))
		outcomes.append(_await_in_background(sprite.queue("signal")))
		way.call(sprite)
	await frames(20)
	for outcome: Array in outcomes:
		expect_equal(outcome, [false])
	expect_error(["hero.kspack", "lunge"])


func test_an_unknown_name_is_an_error_that_names_it() -> void:
	var sprite := add_sprite("plane")
	sprite.name = "Ace"
	expect_equal(await sprite.play("nope"), false)
	expect_error(["Ace", "planes.kspack", "nope"])
	expect_equal(await sprite.play("lunge", 9), false)
	expect_error(["Ace", "lunge", "layer 9"])
	sprite.fire("nope")
	expect_error(["trigger", "nope"])
	sprite.set_input("nope", 1)
	expect_error(["input", "nope"])
	sprite.wear("nope")
	expect_error(["skin", "nope"])
	sprite.advance(NAN)
	expect_error(["cannot advance"])
	expect_equal(sprite.get_playing(), "plane")


func test_a_sprite_without_a_pack_does_nothing() -> void:
	var sprite := add_sprite("plane", self, null)
	await frames(2)
	sprite.stop()
	expect_equal([sprite.get_playing(), sprite.save_state()], ["", {}])
	expect_equal(sprite.get_actor(), null)
	expect_equal(await sprite.play("plane"), false)
	expect_error(["no pack"])


func test_a_handler_may_free_the_sprite_or_take_its_pack() -> void:
	var freed := add_sprite("hit")
	var emptied := add_sprite("hit")
	freed.removed.connect(freed.queue_free)
	emptied.event.connect(func(_name: String, _value: String) -> void: emptied.pack = null)
	await frames(80)
	expect(not is_instance_valid(freed))
	expect_equal(emptied.pack, null)
	expect_equal(get_tree().get_node_count_in_group("kinesprite_remains"), 1)


func test_it_follows_pause_time_scale_and_its_own_speed() -> void:
	var sprites: Array[KinespriteSprite] = []
	for _each: int in 4:
		sprites.append(add_sprite("patrol"))
	sprites[1].speed_scale = 2
	sprites[2].callback_mode = KinespriteSprite.CALLBACK_PHYSICS
	sprites[3].process_mode = PROCESS_MODE_ALWAYS
	sprites[3].set_process(false)
	Engine.time_scale = 0.5
	await frames(1)
	var before := sprites.map(_time_of)
	await frames(60)
	get_tree().paused = true
	await frames(60)
	for index: int in 4:
		expect_near(_time_of(sprites[index]) - before[index], [0.5, 1.0, 0.5, 1.0][index], 0.02)


func test_a_released_child_shares_the_velocity_of_the_node() -> void:
	var sprite := add_still("plane")
	sprite.scale = Vector2(2, 2)
	for frame: int in 18:
		sprite.position.x += 4
		if frame == 5:
			sprite.play("explode", 1)
		sprite.advance(1.0 / 60)
	var explosion: KinespriteActor = sprite.get_actor().get_children()[0]
	expect_equal(explosion.get_state().attached, false)
	expect_near(explosion.get_state().velocity * sprite.scale, Vector2(120, 0), 0.1)


func test_each_sprite_throws_its_own_pieces_unless_it_has_a_seed() -> void:
	var shaken_to := func(chosen: int) -> Vector2:
		var sprite := add_sprite("plane")
		sprite.seed = chosen
		sprite.play("struck", 1)
		sprite.advance(0.05)
		return sprite.get_actor().get_state().position
	expect(shaken_to.call(-1) != shaken_to.call(-1))
	expect_equal(shaken_to.call(7), shaken_to.call(7))


func test_a_character_takes_inputs_and_skins_as_properties_and_keeps_them_in_a_scene() -> void:
	var authored := add_still("hero", self, HERO)
	authored.set("inputs/speed", 100)
	authored.set("skins/hat", "hat/Wizard")
	authored.facing = 90
	var scene := PackedScene.new()
	scene.pack(authored)
	ResourceSaver.save(scene, "user://hero.tscn")
	var hero: KinespriteSprite = load("user://hero.tscn").instantiate()
	add_child(hero)
	var states := _record(hero.state_changed)
	hero.advance(0.1)
	expect_equal(hero.get_actor().get_skin("hat"), "hat/Wizard")
	expect_equal(hero.get_actor().get_state().facing, 90.0)
	hero.fire("attack")
	hero.take_off("hat")
	hero.advance(0.1)
	hero.set_input("speed", 20)
	hero.advance(1)
	expect_equal(states, [["run"], ["attack"], ["walk"]])
	expect_equal([hero.get_state(), hero.get("skins/hat"), hero.get("inputs/speed")], ["walk", "", 20.0])


func test_a_saved_state_goes_on_in_another_node() -> void:
	var first := add_still("hero", self, HERO)
	first.wear("cape/Teal")
	first.set_input("speed", 100)
	first.advance(0.7)
	var second := add_still("idle", self, HERO)
	expect_equal(second.restore_state(bytes_to_var(var_to_bytes(first.save_state()))), OK)
	expect_equal([second.animation, second.get("skins/cape")], ["hero", "cape/Teal"])
	for sprite: KinespriteSprite in [first, second]:
		sprite.advance(0.4)
	expect_equal(second.save_state(), first.save_state())
	expect_equal(second.restore_state({"world": PackedByteArray([1, 2, 3])}), ERR_FILE_CORRUPT)
	expect_error(["Cannot restore"])
	expect_equal(second.get_playing(), "run")


func test_cues_play_their_sounds_which_outlive_the_node() -> void:
	var muted := add_still("plane")
	muted.plays_sounds = false
	var sprite := add_still("plane")
	sprite.position = Vector2(200, 100)
	for each: KinespriteSprite in [muted, sprite]:
		each.play("explode", 1)
		each.advance(0)
		each.queue_free()
	await frames(1)
	var speakers := get_tree().get_nodes_in_group("kinesprite_sounds")
	expect_equal(speakers.size(), 1)
	expect_equal(speakers[0].stream.resource_path, "res://art/planes-sounds/boom.wav")
	expect_near(speakers[0].global_position, Vector2(200, 100), 4)
	expect(speakers[0].playing)


func test_nothing_is_left_when_the_whole_scene_goes() -> void:
	var level := Node2D.new()
	get_tree().root.add_child(level)
	get_tree().current_scene = level
	add_still("wreck", level).advance(0.3)
	get_tree().unload_current_scene()
	await frames(2)
	expect_equal(get_tree().get_node_count_in_group("kinesprite_remains"), 0)
	expect_equal(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT), 0.0)


func test_a_looping_child_does_not_stay_for_ever() -> void:
	var sprites: Array[KinespriteSprite] = [add_still("patrol"), add_still("patrol")]
	for sprite: KinespriteSprite in sprites:
		sprite.advance(0.1)
	sprites[1].get_actor().get_children()[0].release()
	for sprite: KinespriteSprite in sprites:
		sprite.free()
	var remains := get_tree().get_nodes_in_group("kinesprite_remains")
	expect_equal(remains.size(), 1)
	remains[0].advance(29)
	expect(not remains[0].is_queued_for_deletion())
	remains[0].advance(1)
	expect(remains[0].is_queued_for_deletion())
