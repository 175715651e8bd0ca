extends CharacterBody2D
## The game only says how fast the hero goes and where he faces. His character picks the clips.

const WALK_SPEED := 50.0
const RUN_SPEED := 100.0
const HATS: Array[String] = ["", "hat/Feather", "hat/Wizard"]

var _hat := 0

@onready var _sprite: KinespriteSprite = $Sprite


func _physics_process(delta: float) -> void:
	var direction := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var speed := RUN_SPEED if Input.is_key_pressed(KEY_SHIFT) else WALK_SPEED
	if direction != Vector2.ZERO:
		_sprite.facing = rad_to_deg(direction.angle())
	_sprite.set_input("speed", direction.length() * speed)
	velocity = direction * speed + _sprite.take_motion() / delta
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		_sprite.fire("attack")
	elif event.is_action_pressed("ui_focus_next"):
		_hat = (_hat + 1) % HATS.size()
		_sprite.set("skins/hat", HATS[_hat])
