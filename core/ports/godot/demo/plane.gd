extends KinespriteSprite
## The game flies the plane. The artist has decided all that happens when it explodes.

const SPEED := 70.0
const END_OF_FUEL := 220.0


func _process(delta: float) -> void:
	position.x += SPEED * delta
	if position.x > END_OF_FUEL:
		play("explode", 1)


func _on_hull_area_entered(_area: Area2D) -> void:
	play("explode", 1)
