extends RefCounted
## Plays the crowded scene of tests/support/meddler/scenes.cpp.

const Meddler := preload("res://scene/meddler.gd")
const Record := preload("res://scene/record.gd")
## In the order of ks_result.
const RESULTS := [OK, ERR_INVALID_PARAMETER, ERR_UNAVAILABLE, ERR_DOES_NOT_EXIST, -1, -1, ERR_OUT_OF_MEMORY]
const ALL_PASSES := 0xFFFFFFFF


static func hashes(pack: KinespritePack) -> String:
	return "plain %s\nsnapped %s\n" % [_play(pack, false), _play(pack, true)]


static func _play(pack: KinespritePack, snaps: bool) -> String:
	var world := KinespriteWorld.new()
	world.snap_to_pixels = snaps
	world.life_events = true
	world.add_pack(pack)
	var game := Meddler.new(pack, world)
	var record := Record.new()
	for _pair: int in 300:
		game.spawn("endless-repeat")
		game.spawn()
	for frame: int in 120:
		for _spawn: int in 6:
			game.spawn()
		for _call: int in 40:
			record.facts.append(str(RESULTS.find(game.meddle())))
		world.advance(game.any_step())
		record.add_events(world.get_events())
		record.add_quads(world.get_quads(ALL_PASSES))
		record.add_view(world.get_quads(1 + frame % 3, Rect2(-100, -80, 220, 140)))
		if frame % 10 == 0:
			record.add_states(world.get_actors())
			record.facts.append(str(RESULTS.find(world.restore(world.save()))))
	return record.digest()
