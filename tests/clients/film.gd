# Saves what an AnimatedSprite shows of hero.tres at each time that job.json lists. The server
# build has no renderer, so the pixels are copied by the texture's region and margin.
extends SceneTree

var job: Dictionary
var images := {}
var textures := []


func _init():
	var file := File.new()
	file.open("res://job.json", File.READ)
	job = parse_json(file.get_as_text())
	for page in job.pages:
		load_page("res://" + page)
	var frames: SpriteFrames = load("res://hero.tres")
	for index in job.names.size():
		for time in job.stage.times:
			var texture := texture_at(frames, job.names[index], time / 1000.0)
			draw(texture, frames.get_meta("offset")).save_png("res://%d-%d.png" % [index, time])
	quit()


# Without the editor's importer, a PNG would load as a dummy.
func load_page(path: String):
	images[path] = Image.new()
	images[path].load(path)
	var texture := ImageTexture.new()
	texture.create_from_image(images[path])
	texture.take_over_path(path)
	textures.append(texture)


func texture_at(frames: SpriteFrames, name: String, seconds: float) -> AtlasTexture:
	var count := frames.get_frame_count(name)
	var frame := int(seconds * frames.get_animation_speed(name))
	frame = frame % count if frames.get_animation_loop(name) else int(min(frame, count - 1))
	return frames.get_frame(name, frame) as AtlasTexture


func draw(texture: AtlasTexture, offset: Vector2) -> Image:
	var picture := Image.new()
	picture.create(job.stage.size, job.stage.size, false, Image.FORMAT_RGBA8)
	var background: Array = job.stage.background
	picture.fill(Color8(background[0], background[1], background[2]))
	var corner := Vector2(job.stage.x, job.stage.y) + offset - texture.get_size() / 2
	var page: Image = images[texture.atlas.resource_path]
	picture.blend_rect(page, texture.region, corner + texture.margin.position)
	return picture
