extends "res://support/suite.gd"
## Helps tests that look at pixels.

const BLACK := Color.BLACK
## Godot's blending rounds at other steps than ours does.
const ROUNDING := 3


func add_screen(size := Vector2i(200, 200), background := BLACK) -> SubViewport:
	var screen := SubViewport.new()
	screen.size = size
	screen.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var backdrop := ColorRect.new()
	backdrop.size = size
	backdrop.color = background
	backdrop.z_index = -100
	screen.add_child(backdrop)
	add_child(screen)
	return screen


func photograph(screen: SubViewport) -> Image:
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	var picture := screen.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	return picture


func differing_pixels(first: Image, second: Image) -> int:
	var one := first.get_data()
	var other := second.get_data()
	var count := 0
	for at: int in range(0, one.size(), 3):
		var red := absi(one[at] - other[at])
		var green := absi(one[at + 1] - other[at + 1])
		var blue := absi(one[at + 2] - other[at + 2])
		count += int(maxi(red, maxi(green, blue)) > ROUNDING)
	return count


## The box round all that is not black.
func inked(picture: Image) -> Rect2i:
	var box := Rect2i()
	for y: int in picture.get_height():
		for x: int in picture.get_width():
			if picture.get_pixel(x, y) != BLACK:
				box = box.merge(Rect2i(x, y, 1, 1)) if box.has_area() else Rect2i(x, y, 1, 1)
	return box


## Holds a node to the ten moments that `render` drew. `add_node` takes the parent, and `advance`
## takes the node and the seconds.
func expect_film(film_name: String, add_node: Callable, advance: Callable, stray_pixels := 0) -> void:
	var film: Dictionary = JSON.parse_string(given("films.json").get_string_from_utf8())[film_name]
	var sheet := Image.new()
	sheet.load_png_from_buffer(given(film_name + ".png"))
	sheet.convert(Image.FORMAT_RGB8)
	var size := Vector2i(film.size[0], film.size[1])
	var screen := add_screen(size, Color(film.background))
	var node: Node2D = add_node.call(screen)
	node.position += Vector2(film.pivot[0], film.pivot[1])
	var columns := int(film.columns)
	var looks := {}
	for moment: int in 10:
		advance.call(node, 0.025 if moment == 0 else 0.05)
		@warning_ignore("integer_division")
		var cell := Vector2i(moment % columns, moment / columns)
		var expected := sheet.get_region(Rect2i(cell * size, size))
		var count := differing_pixels(await photograph(screen), expected)
		expect(count <= stray_pixels, "%d pixels differ at moment %d" % [count, moment])
		looks[hash(expected.get_data())] = true
	expect(looks.size() > 1, "Nothing moves")
