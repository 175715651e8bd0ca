extends "res://support/suite.gd"


func _write(path: String, bytes: PackedByteArray) -> String:
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
	return path


func test_a_pack_tells_what_it_holds() -> void:
	expect_equal(HERO.get_names(KinespritePack.KIND_CHARACTER), PackedStringArray(["hero"]))
	expect_equal([PLANES.get_duration("lunge"), PLANES.get_duration("plane")], [0.5, INF])
	expect_equal(PLANES.get_duration("nope"), -1.0)
	expect_equal([PLANES.get_event_sound("boom"), PLANES.get_event_sound("nope")], ["boom.wav", ""])
	expect_equal([HERO.get_skin_slot("hat/Wizard"), HERO.get_skin_slot("nope")], ["hat", ""])
	expect(PLANES.get_pages()[0] is Texture2D)
	expect("res://art/hero-sounds/swing.wav" in ResourceLoader.get_dependencies(HERO.resource_path))


func test_a_pack_loads_in_the_background() -> void:
	var path := _write("user://threaded.kspack", HERO.data)
	ResourceLoader.load_threaded_request(path)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await frames(1)
	expect_equal(ResourceLoader.load_threaded_get(path).data, HERO.data)


func test_a_damaged_or_newer_file_is_an_error_with_its_name_and_our_reason() -> void:
	var newer := PLANES.data.duplicate()
	newer[4] = 99
	var flipped := PLANES.data.duplicate()
	flipped[-20] ^= 1
	var cases := {
		"empty": [PackedByteArray(), "not a"], "text": ["hello, this is no pack at all".to_utf8_buffer(), "not a"],
		"cut": [PLANES.data.slice(0, 500), "cut short"], "flipped": [flipped, "damaged"],
		"newer": [newer, "newer"],
	}
	for case: String in cases:
		var path := _write("user://%s.kspack" % case, cases[case][0])
		expect_equal(load(path), null)
		expect_error([path, cases[case][1]])
	var pack := KinespritePack.new()
	expect_equal(pack.load_bytes(newer), ERR_FILE_UNRECOGNIZED)
	expect_equal(pack.load_bytes(flipped), ERR_FILE_CORRUPT)
	expect_error(["damaged"])
	add_sprite("plane", self, pack).advance(1)


func test_a_missing_sound_is_named_once() -> void:
	var sprite := add_still("plane", self, load(_write("user://silent.kspack", PLANES.data)))
	for _again: int in 2:
		sprite.restart("struck", 1)
		sprite.advance(0.1)
	var warnings := errors.take()
	expect_equal(warnings.size(), 1)
	expect(warnings[0].contains("user://silent-sounds/struck.wav"), warnings[0])


func test_what_plays_carries_on_when_the_file_is_loaded_again() -> void:
	var path := _write("user://live.kspack", PLANES.data)
	var pack: KinespritePack = load(path)
	var sprite := add_still("patrol", self, pack)
	var world := KinespriteWorld.new()
	world.add_pack(HERO)
	world.add_pack(pack)
	var actors: Array[KinespriteActor] = [sprite.get_actor(), world.spawn("patrol")]
	sprite.advance(1)
	world.advance(1)
	await frames(1)
	_write(path, given("changed.kspack"))
	ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	await frames(1)
	sprite.advance(0)
	world.advance(0)
	for actor: KinespriteActor in actors:
		expect_equal(actor.get_state().layers[0].time, 1.0)
		expect_near(actor.get_children()[0].get_state().position, Vector2(-30, 12))
